package dev.camwall.client.replay;

import java.time.Instant;

/**
 * Which instant of the past a screen shows, at any time. All its players share one.
 *
 * @param at the instant that it showed at {@code sinceNanos} of the steady clock, and before
 * @param speed 0 is paused, and a negative one plays backwards
 */
public record Playhead(Instant at, double speed, long sinceNanos) {
    public static final double SLOWEST = 0.25;
    public static final double FASTEST = 16;

    public Instant timeAt(long nowNanos) {
        return at.plusNanos(Math.round(speed * (double) Math.max(0, nowNanos - sinceNanos)));
    }

    public boolean isPaused() {
        return speed == 0;
    }

    /** It goes on from where it is now. */
    public Playhead withSpeed(double other, long nowNanos) {
        return new Playhead(timeAt(nowNanos), other, nowNanos);
    }
}
