package dev.camwall.simulator.clip;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keeps every clip that one simulator has made. Any thread but the loop's may call. */
public final class ClipCache {
    private final Map<ClipSource, Clip> clips = new HashMap<>();

    /** Makes, side by side, the clips that are not yet here. */
    public synchronized void stock(List<ClipSource> wanted) throws IOException {
        clips.putAll(ClipMaker.record(
                wanted.stream().filter(source -> !clips.containsKey(source)).toList()));
    }

    public synchronized Clip clip(ClipSource source) throws IOException {
        stock(List.of(source));
        return Objects.requireNonNull(clips.get(source));
    }
}
