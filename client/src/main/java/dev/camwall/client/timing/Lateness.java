package dev.camwall.client.timing;

import dev.camwall.media.stream.AccessUnit;
import org.jspecify.annotations.Nullable;

/**
 * Measures one stream's delay on the way, and decides when a new connection would get rid of it.
 *
 * <p>A backlog that grows and a camera whose timestamps run slow look alike. A full link, or a new connection that
 * jumps ahead on the camera's clock, proves the backlog. One that gains nothing proves the clock wrong. With no proof
 * either way, the clock gets the blame after two reconnects.
 */
public final class Lateness {
    /** What to do about the picture just measured. */
    public enum Advice {
        NONE,
        RECONNECT,
        /** The delay was the clock's. It is allowed for from now on. */
        CLOCK_IS_WRONG
    }

    /** The last picture of a connection that was given up. */
    private record Trial(long arrivalNanos, long timestamp, long delayNanos, double growth) {}

    private static final long SECOND = 1_000_000_000;
    private static final long PATIENCE_NANOS = SECOND / 2;
    private static final long CATCHING_UP_NANOS = SECOND / 10;
    private static final long TRUSTED_AFTER_NANOS = 120 * SECOND;
    private static final int UNPROVEN_RECONNECTS = 2;

    /** Covers a nominal frame rate that is a little off. */
    private static final double USUAL_DRIFT = 0.01;

    /** On a full link the delay may grow as slowly as it likes, so only a quartz's error is allowed for. */
    private static final double QUARTZ_DRIFT = 0.0002;

    private final long limitNanos;
    private @Nullable DelayMeter meter;
    private @Nullable Trial trial;
    private double learnedDrift;
    private int unprovenReconnects;
    private long lastGrowingNanos;
    private boolean hadKey;
    private boolean givenUp;
    private boolean late;
    private long lateSinceNanos;
    private long delayWhenLateNanos;

    /** Pictures that are delayed by more than the limit are late. */
    public Lateness(long limitNanos) {
        this.limitNanos = limitNanos;
    }

    public void onNewConnection() {
        meter = null;
        hadKey = false;
        givenUp = false;
        late = false;
    }

    /** Of the last picture. */
    public long delayNanos() {
        return meter == null ? 0 : meter.delayNanos();
    }

    /** Borrows the unit, whose last byte came at {@code nowNanos}. */
    public Advice onPicture(AccessUnit unit, long nowNanos) {
        long arrival = unit.arrivalNanos();
        long time = toNanos(unit.timestamp(), unit);
        if (meter == null) {
            meter = new DelayMeter(arrival, time);
            lastGrowingNanos = arrival;
        }
        meter.onPicture(arrival, time, unit.sizeBytes(), drift(meter));
        if (unit.isKey()) {
            hadKey = true;
            meter.onKeyFrame(unit.sizeBytes(), nowNanos - arrival);
        }
        if (meter.growth() > USUAL_DRIFT) {
            lastGrowingNanos = arrival;
        } else if (arrival - lastGrowingNanos > TRUSTED_AFTER_NANOS) {
            learnedDrift = 0;
            unprovenReconnects = 0;
        }
        // A camera may open with a burst of older pictures.
        if (trial != null && !givenUp && meter.ageNanos() >= SECOND) {
            Trial over = trial;
            trial = null;
            if (gainedNothing(over, unit)) {
                return blameClock(meter, over.growth);
            }
        }
        // Before a key frame there is no picture to be late, and nothing is known of the link.
        return hadKey && !givenUp && staysLate(meter.delayNanos(), arrival) ? adviseOnLate(meter, unit) : Advice.NONE;
    }

    private double drift(DelayMeter on) {
        return Math.max(learnedDrift, on.isLinkFull() ? QUARTZ_DRIFT : USUAL_DRIFT);
    }

    /** A burst after a stall is late too, and is back to live sooner than a new connection would be. */
    private boolean staysLate(long delayNanos, long arrivalNanos) {
        boolean wasLate = late;
        late = delayNanos > limitNanos;
        if (late && (!wasLate || delayNanos < delayWhenLateNanos - CATCHING_UP_NANOS)) {
            lateSinceNanos = arrivalNanos;
            delayWhenLateNanos = delayNanos;
        }
        return late && arrivalNanos - lateSinceNanos >= PATIENCE_NANOS;
    }

    private Advice adviseOnLate(DelayMeter on, AccessUnit unit) {
        boolean growing = on.growth() > drift(on);
        if (growing && !on.isLinkFull() && unprovenReconnects++ >= UNPROVEN_RECONNECTS) {
            return blameClock(on, on.growth());
        }
        trial = growing ? new Trial(unit.arrivalNanos(), unit.timestamp(), on.delayNanos(), on.growth()) : null;
        givenUp = true;
        return Advice.RECONNECT;
    }

    /** Many cameras start each connection at a random time. The gain is then far off, and proves nothing. */
    private boolean gainedNothing(Trial before, AccessUnit unit) {
        long elapsed = unit.arrivalNanos() - before.arrivalNanos;
        // Each connection counts its own wraps of the camera's 32 bits.
        int ticksOn = (int) (unit.timestamp() - before.timestamp);
        long gain = toNanos(ticksOn, unit) - elapsed;
        // Whatever its cause, the offset has gone on growing for part of that time or all of it.
        long growthMeanwhile = (long) (before.growth * (double) elapsed);
        long gainIfClockIsWrong = -growthMeanwhile;
        long doubt = before.delayNanos / 4;
        if (gain > gainIfClockIsWrong + 2 * doubt && gain < before.delayNanos + 10 * SECOND) {
            unprovenReconnects = 0;
        }
        return Math.abs(gain - gainIfClockIsWrong) < doubt;
    }

    private Advice blameClock(DelayMeter on, double growth) {
        learnedDrift = growth * 1.15 + USUAL_DRIFT;
        unprovenReconnects = UNPROVEN_RECONNECTS;
        late = false;
        on.forgive();
        return Advice.CLOCK_IS_WRONG;
    }

    private static long toNanos(long ticks, AccessUnit of) {
        int rate = of.track().clockRate();
        return ticks / rate * SECOND + ticks % rate * SECOND / rate;
    }
}
