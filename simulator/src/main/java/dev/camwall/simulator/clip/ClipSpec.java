package dev.camwall.simulator.clip;

import dev.camwall.simulator.picture.Subject;

/** Everything that decides a painted clip's bytes. */
public record ClipSpec(Subject subject, int width, int height) implements ClipSource {
    public ClipSpec {
        if (width < 64 || height < 64 || width > 3840 || height > 2160 || width % 2 != 0 || height % 2 != 0) {
            throw new IllegalArgumentException(
                    "A simulated camera's size must be even, from 64x64 to 3840x2160, not " + width + "x" + height);
        }
    }
}
