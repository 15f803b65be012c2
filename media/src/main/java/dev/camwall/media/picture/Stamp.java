package dev.camwall.media.picture;

/**
 * Follows one picture from its access unit to the screen.
 *
 * @param serial tells a feed's pictures apart, and so a new one from one that is delivered again
 * @param arrivalNanos when its first byte arrived
 */
public record Stamp(long serial, long arrivalNanos) {}
