package dev.camwall.protocol.retry;

import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import java.util.random.RandomGenerator;

/**
 * How long to wait before the next try. It spaces the starts of attempts, so one that ran into a time-out of 5 s is
 * followed almost at once, and a mended camera is playing within 6 s. Not thread-safe.
 */
final class Backoff {
    private static final int MAX_DOUBLINGS = 8;
    private static final double JITTER = 0.3;
    private static final long PAUSE_MILLIS = 300;
    private static final double PAUSE_JITTER = 0.6;
    private static final long BEAT_NANOS = 250_000_000;

    private final RandomGenerator random;
    private int doublings;

    Backoff(RandomGenerator random) {
        this.random = random;
    }

    Duration after(Cause cause, Duration attemptTook) {
        long periodMillis = switch (cause) {
            // While a password is locked, an attempt only asks the lock-out guard.
            case WRONG_PASSWORD, DEVICE_FULL, NO_SUCH_STREAM, UNSUPPORTED_CODEC, UNSUPPORTED_ENCRYPTION, OVER_LIMIT ->
                next(2000, 4000);
            // A recording stays one, but the encoder of a playlist that has ended may be started again.
            case NOT_LIVE -> next(4000, 10_000);
            default -> next(300, 3000);
        };
        double chance;
        // Jitter spreads out the channels of a recorder, which all fail at once. They may share the generator.
        synchronized (random) {
            chance = random.nextDouble();
        }
        double rest = periodMillis * (1 - JITTER * chance) - (double) attemptTook.toMillis();
        return Duration.ofMillis(Math.round(Math.max(rest, PAUSE_MILLIS * (1 - PAUSE_JITTER * chance))));
    }

    /** Shortens a long wait to end on a beat. Tries that run together share one wake-up and find the caches warm. */
    static Duration onBeat(Duration wait, long nowNanos) {
        return wait.toNanos() < 4 * BEAT_NANOS
                ? wait
                : wait.minusNanos(Math.floorMod(nowNanos + wait.toNanos(), BEAT_NANOS));
    }

    void reset() {
        doublings = 0;
    }

    private long next(long firstMillis, long longestMillis) {
        long millis = Math.min(longestMillis, firstMillis << doublings);
        doublings = Math.min(doublings + 1, MAX_DOUBLINGS);
        return millis;
    }
}
