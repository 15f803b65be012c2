package dev.camwall.simulator.clip;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keeps every clip that one simulator has made. Any thread but the loop's may call. */
public final class Library {
    private final Map<Footage, Clip> clips = new HashMap<>();

    /** Makes, side by side, the clips that are not yet here. */
    public synchronized void stock(List<Footage> wanted) throws IOException {
        clips.putAll(Studio.record(
                wanted.stream().filter(footage -> !clips.containsKey(footage)).toList()));
    }

    public synchronized Clip clip(Footage footage) throws IOException {
        stock(List.of(footage));
        return Objects.requireNonNull(clips.get(footage));
    }
}
