package dev.camwall.client.replay.evidence;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.decoder.mux.Mp4Format;
import dev.camwall.media.stream.AccessUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The units of a recording that one MP4 can hold, from {@code first} up to but not including {@code end}. */
record ClipPart(Mp4Format format, int first, int end) {
    /** Leaves out what cannot be decoded. */
    static List<ClipPart> of(Recording recording) {
        List<ClipPart> parts = new ArrayList<>();
        ClipPart last = null;
        for (int key = 0, end; key < recording.size(); key = end) {
            end = key + 1;
            while (end < recording.size() && !recording.isKey(end)) {
                end++;
            }
            ClipPart before = recording.startsTake(key) ? null : last;
            Mp4Format format = formatOf(recording, key, end, before);
            if (format == null) {
                last = null;
            } else if (before != null && format.equals(before.format)) {
                last = new ClipPart(format, before.first, end);
                parts.set(parts.size() - 1, last);
            } else {
                last = new ClipPart(format, key, end);
                parts.add(last);
            }
        }
        return parts;
    }

    private static @Nullable Mp4Format formatOf(Recording recording, int key, int end, @Nullable ClipPart before) {
        try (AccessUnit unit = recording.read(key)) {
            if (before != null
                    && !before.format.headers().isEmpty()
                    && before.format.headers().equals(Mp4Format.headersOf(unit))) {
                return before.format;
            }
        }
        return Mp4Format.of(end - key, i -> recording.read(key + i)).orElse(null);
    }

    IntStream units() {
        return IntStream.range(first, end);
    }
}
