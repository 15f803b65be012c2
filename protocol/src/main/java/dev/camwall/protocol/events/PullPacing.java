package dev.camwall.protocol.events;

import java.util.concurrent.TimeUnit;

/** How long a pull may wait, and what to make of a device that hangs up on it. */
final class PullPacing {
    /** A camera that loses power says nothing, and is missed only when a pull has had this long. Some hang up at 10 s. */
    static final long LONGEST_PULL_SECONDS = 8;

    /** Some devices answer a pull at once, whatever its time-out. */
    static final long SPACING_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** A device that has kept a pull for this long was listening. */
    private static final long HELD_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private static final long SHORTENED_NANOS = TimeUnit.MINUTES.toNanos(5);
    private static final int FAILURES_TO_TELL = 4;
    private static final int FAILURES_TO_GIVE_UP = 6;
    private static final int MAX_DOUBLINGS = 3;

    private int hangUps;
    private int failures;
    private long lastHeldNanos;
    private long shortSeconds = LONGEST_PULL_SECONDS;
    private long shortenedNanos;

    long pullSeconds(long nowNanos) {
        return nowNanos - shortenedNanos < SHORTENED_NANOS ? shortSeconds : LONGEST_PULL_SECONDS;
    }

    void onAnswer() {
        hangUps = 0;
        failures = 0;
    }

    /** From the second in a row, pulls end before the device's patience does, so that no message meets a closed socket. */
    void onHangUp(long heldNanos, long nowNanos) {
        failures = wasHeld(heldNanos) ? 0 : failures + 1;
        lastHeldNanos = heldNanos;
        if (++hangUps > 1) {
            shorten(heldNanos, 0, nowNanos);
        }
    }

    /** For the next pull point. A device may forget a point as it hangs up, and would never hang up twice in a row. */
    PullPacing afterLoss(long nowNanos) {
        PullPacing next = new PullPacing();
        if (hasHungUp() && wasHeld(lastHeldNanos)) {
            next.shorten(lastHeldNanos, 1, nowNanos);
        }
        return next;
    }

    private void shorten(long heldNanos, long leastSeconds, long nowNanos) {
        long seconds = TimeUnit.NANOSECONDS.toSeconds(heldNanos - HELD_NANOS);
        shortSeconds = Math.min(LONGEST_PULL_SECONDS, Math.max(leastSeconds, seconds));
        shortenedNanos = nowNanos;
    }

    static boolean wasHeld(long heldNanos) {
        return heldNanos >= HELD_NANOS;
    }

    boolean hasHungUp() {
        return hangUps > 0;
    }

    boolean isFailing() {
        return failures >= FAILURES_TO_TELL;
    }

    /** Some devices hang up on a pull point that they have forgotten. */
    boolean isLost() {
        return failures >= FAILURES_TO_GIVE_UP;
    }

    long pauseNanos() {
        return SPACING_NANOS << Math.min(Math.max(0, failures - 1), MAX_DOUBLINGS);
    }
}
