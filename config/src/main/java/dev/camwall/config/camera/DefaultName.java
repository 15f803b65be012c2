package dev.camwall.config.camera;

import dev.camwall.config.model.StreamUrl;
import java.util.Set;

/** The name of a camera that the file gives none. */
public final class DefaultName {
    /** Leaves room for a channel number and a counter. */
    private static final int MAX_HOST_IN_NAME = 100;

    private DefaultName() {}

    /** The host, then the channel's number unless that is empty, then a counter if the name is taken. */
    public static String of(StreamUrl url, String channel, Set<String> taken) {
        String host = url.host();
        String base =
                host.substring(0, Math.min(host.length(), MAX_HOST_IN_NAME)) + (channel.isEmpty() ? "" : " " + channel);
        String name = base;
        for (int counter = 2; taken.contains(name); counter++) {
            name = base + " (" + counter + ")";
        }
        return name;
    }
}
