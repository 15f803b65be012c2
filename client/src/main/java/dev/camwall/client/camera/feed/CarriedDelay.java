package dev.camwall.client.camera.feed;

import dev.camwall.media.stream.AccessUnit;

/**
 * The delay of a connection that fell behind on a full link, as it bears on the next one. The queue may lie before a
 * relay or in the network, where a new connection does not get rid of it.
 */
final class CarriedDelay {
    private static final long SECOND = 1_000_000_000;

    /** How long a new connection takes to show whether it keeps up. */
    static final long PROBATION_NANOS = 2 * SECOND;

    /** A delay, or a change in it, that is no more than jitter. */
    static final long KEEPING_UP_NANOS = SECOND / 4;

    /** A relay may open with the GOP that it has kept. */
    private static final long LONGEST_STEP_BACK_NANOS = 10 * SECOND;

    /** Where the camera's clock cannot tell, the old delay is a guess, which holds for this long. */
    private static final long GUESS_HOLDS_NANOS = 30 * SECOND;

    private final CameraClock clock;
    private final long receivedNanos;
    private final long timestamp;
    private final long delayNanos;
    private final boolean sameClock;
    private final long guessNanos;
    private boolean hadKey;
    private long keyNanos;
    private long keyOffsetNanos;

    /** The last picture of the old connection, that connection's first timestamp, and whether its delay holds a guess. */
    record Last(long receivedNanos, long timestamp, long delayNanos, long firstTimestamp, boolean guessed) {}

    /** Borrows the first unit of the new connection. The old one was late, so a guess is at least the limit. */
    CarriedDelay(
            Last last, CameraClock clock, AccessUnit first, long firstReceivedNanos, boolean stamped, long limitNanos) {
        this.clock = clock;
        receivedNanos = last.receivedNanos;
        timestamp = last.timestamp;
        delayNanos = last.delayNanos;
        // Many senders start each connection at one fixed time, or at a random one.
        sameClock = stamped
                && !last.guessed
                && clock.nanosSince(last.firstTimestamp, first) > SECOND
                && clock.nanosSince(timestamp, first) > -LONGEST_STEP_BACK_NANOS
                && byClock(first, firstReceivedNanos) > -LONGEST_STEP_BACK_NANOS;
        guessNanos = firstReceivedNanos - receivedNanos > GUESS_HOLDS_NANOS
                ? 0
                : Math.max(limitNanos, Math.min(delayNanos, Lateness.FURTHEST_BEHIND_NANOS));
    }

    /**
     * Call for each key frame. Whether a guess is refuted, as the stream has neither lost nor gained since an earlier one.
     * A measured delay is not.
     */
    boolean keptUpSinceLastKey(long offsetNanos, long nowNanos) {
        if (hadKey && nowNanos - keyNanos < PROBATION_NANOS * 3 / 4) {
            return false;
        }
        boolean level = hadKey && Math.abs(offsetNanos - keyOffsetNanos) < KEEPING_UP_NANOS;
        hadKey = true;
        keyNanos = nowNanos;
        keyOffsetNanos = offsetNanos;
        return level && !sameClock;
    }

    boolean isGuess() {
        return !sameClock;
    }

    /** The whole delay of a picture of which the new connection by itself shows {@code ownNanos}. */
    long addedTo(long ownNanos, AccessUnit unit, long unitReceivedNanos) {
        return sameClock ? Math.max(ownNanos, byClock(unit, unitReceivedNanos)) : ownNanos + guessNanos;
    }

    private long byClock(AccessUnit unit, long unitReceivedNanos) {
        return delayNanos + (unitReceivedNanos - receivedNanos) - clock.nanosSince(timestamp, unit);
    }
}
