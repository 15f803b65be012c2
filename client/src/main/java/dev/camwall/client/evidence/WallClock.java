package dev.camwall.client.evidence;

import dev.camwall.media.base.NanoClock;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;

/** Tells the date and time of an instant on the steady clock. Any thread. */
public final class WallClock {
    /** Two clocks are never read at one instant. Less than this is that error, and no change of the system's time. */
    private static final Duration JITTER = Duration.ofMillis(20);

    private final NanoClock steady;
    private final Clock system;
    private Instant origin = Instant.EPOCH;

    public WallClock(NanoClock steady, Clock system) {
        this.steady = steady;
        this.system = system;
    }

    public synchronized ZonedDateTime timeOf(long nanos) {
        Instant measured = system.instant().minusNanos(steady.nanos());
        if (Duration.between(origin, measured).abs().compareTo(JITTER) > 0) {
            origin = measured;
        }
        return origin.plusNanos(nanos).atZone(system.getZone());
    }
}
