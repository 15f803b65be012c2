package dev.camwall.media.stream;

import dev.camwall.media.picture.RawLayout;
import org.jspecify.annotations.Nullable;

/**
 * The video or the sound of one connection.
 *
 * @param clockRate timestamp ticks in a second
 * @param raw of each unit, if the codec is {@link Codec#RAW}
 * @param sound null for video
 */
public record Track(
        Codec codec,
        int clockRate,
        @Nullable RawLayout raw,
        @Nullable Sound sound) {
    /**
     * What a decoder of sound needs and the units may not hold.
     *
     * @param codeBits of one sample in G.726, and else 0
     * @param config AAC's AudioSpecificConfig in hex, or empty
     */
    public record Sound(int sampleRate, int channels, int codeBits, String config) {}

    public Track(Codec codec, int clockRate) {
        this(codec, clockRate, null, null);
    }
}
