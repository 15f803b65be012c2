package dev.camwall.client;

import dev.camwall.media.base.NanoClock;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** A steady clock and a calendar, which move only when told. It starts on a Monday at noon. */
public final class TestClock extends Clock implements NanoClock {
    private volatile long nanos;
    private volatile Instant origin = Instant.parse("2026-03-02T12:00:00Z");

    public void pass(Duration time) {
        nanos = Math.addExact(nanos(), time.toNanos());
    }

    /** As a time server or a person would. */
    public void setCalendar(Duration step) {
        origin = instant().minusNanos(nanos).plus(step);
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public Instant instant() {
        return origin.plusNanos(nanos);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
    }
}
