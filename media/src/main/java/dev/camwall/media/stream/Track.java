package dev.camwall.media.stream;

import dev.camwall.media.picture.RawLayout;
import org.jspecify.annotations.Nullable;

/**
 * The video or the sound of one connection.
 *
 * @param clockRate timestamp ticks in a second
 * @param config in hex: what a decoder needs and the units do not hold, which is AAC's AudioSpecificConfig
 * @param raw of each unit, if the codec is {@link Codec#RAW}
 */
public record Track(
        Codec codec, int clockRate, String config, @Nullable RawLayout raw) {
    public Track(Codec codec, int clockRate) {
        this(codec, clockRate, "");
    }

    public Track(Codec codec, int clockRate, String config) {
        this(codec, clockRate, config, null);
    }
}
