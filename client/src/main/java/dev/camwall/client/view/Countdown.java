package dev.camwall.client.view;

import dev.camwall.client.camera.stream.Presence;
import java.time.Duration;

/** The time left of a turn. */
final class Countdown {
    /** Enough to get a main stream and to catch up on a GOP. */
    static final long AHEAD_NANOS = 3_000_000_000L;

    private final long lengthNanos;
    private long leftNanos;
    private boolean held;

    Countdown(Duration length) {
        lengthNanos = length.toNanos();
        leftNanos = lengthNanos;
    }

    void restart() {
        leftNanos = lengthNanos;
    }

    /** Returns true when the turn ends, and starts the next. After a hold there is time left to get that ready. */
    boolean run(long elapsedNanos, boolean holding) {
        held = holding;
        leftNanos = holding ? Math.max(leftNanos, Math.min(lengthNanos, AHEAD_NANOS)) : leftNanos - elapsedNanos;
        if (leftNanos > 0) {
            return false;
        }
        restart();
        return true;
    }

    /** What the cameras of the next turn should be. */
    Presence ofNext() {
        return !held && leftNanos <= AHEAD_NANOS ? Presence.READY : Presence.STANDBY;
    }
}
