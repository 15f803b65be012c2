package dev.camwall.client.journal;

import dev.camwall.media.base.NanoClock;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.concurrent.TimeUnit;

/**
 * Converts between the steady clock, which measures every duration, and the calendar, which is for display, arming hours
 * and records. Any thread.
 */
public final class CalendarClock {
    /** Two clocks are never read at one instant. Less than this is that error, and no change of the system's time. */
    private static final Duration JITTER = Duration.ofMillis(20);

    /** Further than any time-out or snooze reaches, and short enough to count in nanoseconds. */
    private static final long FURTHEST_SECONDS = TimeUnit.DAYS.toSeconds(100 * 365);

    private final NanoClock steady;
    private final Clock system;
    private volatile Instant origin;

    public CalendarClock(NanoClock steady, Clock system) {
        this.steady = steady;
        this.system = system;
        origin = system.instant().minusNanos(steady.nanos());
    }

    /** Also for the span between two stored dates, which may be centuries. */
    public static long nanosOf(Duration length) {
        return Math.abs(length.toSeconds()) < FURTHEST_SECONDS
                ? length.toNanos()
                : TimeUnit.SECONDS.toNanos(length.isNegative() ? -FURTHEST_SECONDS : FURTHEST_SECONDS);
    }

    public long nanos() {
        return steady.nanos();
    }

    public ZonedDateTime now() {
        return timeOf(nanos());
    }

    /** By the calendar as it stood at the last {@link #follow}. */
    public ZonedDateTime timeOf(long nanos) {
        return origin.plusNanos(nanos).atZone(system.getZone());
    }

    /** The reverse of {@link #timeOf}. */
    public long nanosAt(Instant time) {
        return nanosOf(Duration.between(origin, time));
    }

    /** Takes up a change of the system's time, and returns it. One thread calls, often. */
    public Duration follow() {
        long before = steady.nanos();
        Instant measured = system.instant().minusNanos(before);
        Duration step = Duration.between(origin, measured);
        // A pause between the two readings would pass for a step.
        if (step.abs().compareTo(JITTER) <= 0 || steady.nanos() - before > JITTER.toNanos()) {
            return Duration.ZERO;
        }
        origin = measured;
        return step;
    }
}
