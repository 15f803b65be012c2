package dev.camwall.media.stream;

/**
 * The video or the sound of one connection.
 *
 * @param clockRate timestamp ticks in a second
 * @param config in hex: what a decoder needs and the units do not hold, which is AAC's AudioSpecificConfig
 */
public record Track(Codec codec, int clockRate, String config) {
    public Track(Codec codec, int clockRate) {
        this(codec, clockRate, "");
    }
}
