package dev.camwall.media.picture;

/**
 * Follows one picture from its access unit to the screen.
 *
 * @param serial tells a camera's pictures apart, and so a new one from one that is delivered again
 * @param arrivalNanos when its first byte arrived
 * @param delayNanos how old it was by then, as far as can be told, with what its protocol holds back
 * @param unfiltered it was decoded without the loop filter, so it is only close to the camera's picture
 */
public record Stamp(long serial, long arrivalNanos, long delayNanos, boolean unfiltered) {
    public Stamp(long serial, long arrivalNanos, long delayNanos) {
        this(serial, arrivalNanos, delayNanos, false);
    }

    public Stamp asUnfiltered() {
        return new Stamp(serial, arrivalNanos, delayNanos, true);
    }

    /** When the camera sent it, as far as can be told. */
    public long takenNanos() {
        return arrivalNanos - delayNanos;
    }

    public long ageNanos(long nowNanos) {
        return Math.max(0, nowNanos - arrivalNanos) + delayNanos;
    }
}
