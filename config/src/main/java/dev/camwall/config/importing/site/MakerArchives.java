package dev.camwall.config.importing.site;

import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.model.MakerChannel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives an {@code archive} to the channels of Hikvision's and Dahua's recorders, which are known by their addresses. */
public final class MakerArchives {
    private static final String ARCHIVE = "archive";

    /** Behind another port there is a port forward, and the web service's port is not known. */
    private static final Pattern USUAL_ORIGIN = Pattern.compile("rtsp://(\\[[^\\]]*]|[^:/?]+)(?::554)?/");

    private record Channel(String host, MakerChannel channel) {}

    private MakerArchives() {}

    /** A device with only a first channel is a camera, which seldom records. */
    public static List<CameraDraft> addedTo(List<CameraDraft> cameras) {
        Set<String> recorders = cameras.stream()
                .flatMap(camera -> channelOf(camera).stream())
                .filter(each -> each.channel.number() > 1)
                .map(Channel::host)
                .collect(Collectors.toSet());
        return cameras.stream()
                .map(camera -> channelOf(camera)
                        .filter(each -> recorders.contains(each.host)
                                && camera.keys().get(ARCHIVE).isEmpty())
                        .map(each -> camera.withKeys(camera.keys()
                                .with(
                                        ARCHIVE,
                                        Keys.NONE.with(
                                                "kind", each.channel.kind().id()))))
                        .orElse(camera))
                .toList();
    }

    private static Optional<Channel> channelOf(CameraDraft camera) {
        String url = camera.url().filled(variable -> "$" + variable.name());
        Matcher origin = USUAL_ORIGIN.matcher(url);
        return origin.lookingAt()
                ? MakerChannel.in(url).map(channel -> new Channel(origin.group(1), channel))
                : Optional.empty();
    }
}
