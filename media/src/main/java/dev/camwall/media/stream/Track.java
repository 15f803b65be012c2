package dev.camwall.media.stream;

/**
 * The video of one connection.
 *
 * @param clockRate timestamp ticks in a second
 */
public record Track(Codec codec, int clockRate) {}
