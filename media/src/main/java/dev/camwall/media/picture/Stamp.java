package dev.camwall.media.picture;

/**
 * Follows one picture from its access unit to the screen.
 *
 * @param serial tells a camera's pictures apart, and so a new one from one that is delivered again
 * @param arrivalNanos when its first byte arrived
 * @param delayNanos how much longer it was on the way than the connection's quickest picture
 */
public record Stamp(long serial, long arrivalNanos, long delayNanos) {
    public long ageNanos(long nowNanos) {
        return Math.max(0, nowNanos - arrivalNanos) + delayNanos;
    }
}
