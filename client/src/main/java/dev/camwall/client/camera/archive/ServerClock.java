package dev.camwall.client.camera.archive;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a web server's clock is ahead, from the dates of its replies. A date has whole seconds, so each only bounds
 * the offset. The offset in use stays until the bounds rule it out, so that a picture keeps its time. Any thread.
 */
final class ServerClock {
    /** Less is not corrected: a date cannot measure it, and some servers make theirs only once a second. */
    private static final long NEGLIGIBLE_MILLIS = 1000;

    private static final long TOLERANCE_MILLIS = 100;

    private long leastMillis = Long.MIN_VALUE;
    private long mostMillis = Long.MAX_VALUE;
    private @Nullable Duration offset;
    private boolean replied;

    /** The request and the reply are timed by this computer's calendar. */
    synchronized void onReply(Instant asked, @Nullable Instant date, Instant answered) {
        replied = true;
        if (date == null) {
            return;
        }
        long least = Duration.between(answered, date).toMillis();
        long most = Duration.between(asked, date.plusSeconds(1)).toMillis();
        boolean clockWasSet = least > mostMillis || most < leastMillis;
        leastMillis = clockWasSet ? least : Math.max(least, leastMillis);
        mostMillis = clockWasSet ? most : Math.min(most, mostMillis);
        if (allows(0, NEGLIGIBLE_MILLIS)) {
            offset = Duration.ZERO;
        } else if (offset == null || !allows(offset.toMillis(), TOLERANCE_MILLIS)) {
            long middle = (leastMillis + mostMillis) / 2;
            long whole = Math.round(middle / 1000.0) * 1000;
            offset = Duration.ofMillis(allows(whole, 0) ? whole : middle);
        }
    }

    private boolean allows(long millis, long tolerance) {
        return millis >= leastMillis - tolerance && millis <= mostMillis + tolerance;
    }

    synchronized boolean hasReplied() {
        return replied;
    }

    synchronized Optional<Duration> offset() {
        return Optional.ofNullable(offset);
    }
}
