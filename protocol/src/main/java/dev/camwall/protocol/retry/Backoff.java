package dev.camwall.protocol.retry;

import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import java.util.random.RandomGenerator;

/** How long to wait before the next try. Not thread-safe. */
final class Backoff {
    private static final Duration LOCKOUT = Duration.ofMinutes(30);
    private static final int MAX_DOUBLINGS = 8;
    private static final double JITTER = 0.3;

    private final RandomGenerator random;
    private int doublings;

    Backoff(RandomGenerator random) {
        this.random = random;
    }

    Duration after(Cause cause) {
        return switch (cause) {
            case WRONG_PASSWORD -> LOCKOUT;
            case DEVICE_FULL, NO_SUCH_STREAM, UNSUPPORTED_CODEC -> next(2000, 8000);
            // With 3 s to connect and 2 s to a key frame, a mended camera is on screen within 8 s.
            default -> next(300, 3000);
        };
    }

    void reset() {
        doublings = 0;
    }

    private Duration next(long firstMillis, long longestMillis) {
        long millis = Math.min(longestMillis, firstMillis << doublings);
        doublings = Math.min(doublings + 1, MAX_DOUBLINGS);
        // Jitter spreads out the channels of a recorder, which all fail at once. They may share the generator.
        synchronized (random) {
            return Duration.ofMillis(Math.round(millis * (1 - JITTER * random.nextDouble())));
        }
    }
}
