package dev.camwall.client.camera.archive;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A key frame to come back to. A recorder may date it a little otherwise in its next reply.
 *
 * @param margin less than the way to any other key frame
 */
record KeyPlace(Instant taken, Duration margin) {
    private static final Duration LEAST_MARGIN = Duration.ofMillis(10);
    private static final Duration MOST_MARGIN = Duration.ofMillis(500);

    static KeyPlace of(Instant taken, @Nullable KeyPlace before) {
        Duration third = before == null
                ? Duration.ZERO
                : Duration.between(before.taken, taken).dividedBy(3);
        return new KeyPlace(
                taken,
                third.compareTo(LEAST_MARGIN) < 0
                        ? LEAST_MARGIN
                        : third.compareTo(MOST_MARGIN) > 0 ? MOST_MARGIN : third);
    }

    /** A read from here begins with this key frame, or with an earlier one. */
    Instant latest() {
        return taken.plus(margin);
    }

    Instant earliest() {
        return taken.minus(margin);
    }

    boolean is(Instant other) {
        return !other.isBefore(earliest()) && !other.isAfter(latest());
    }
}
