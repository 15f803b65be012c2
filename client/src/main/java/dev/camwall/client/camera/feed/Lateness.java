package dev.camwall.client.camera.feed;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Transit;
import org.jspecify.annotations.Nullable;

/**
 * Measures one stream's delay on the way, and decides when a new connection would get rid of it.
 *
 * <p>A backlog that grows and a camera whose timestamps run slow look alike. A full link, or a new connection that
 * jumps ahead on the camera's clock, proves the backlog. One that gains nothing proves the clock wrong. With no proof
 * either way, the clock gets the blame after two reconnects. It never does while the link is full, and the delay on a
 * full link is carried over to the next connection.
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

    /** A picture with more delay than this, beyond what is inherent or asked for, is never live. */
    public static final long FURTHEST_BEHIND_NANOS = 4_000_000_000L;

    private static final long SECOND = 1_000_000_000;
    private static final long PATIENCE_NANOS = SECOND / 2;
    private static final long CATCHING_UP_NANOS = SECOND / 10;
    private static final long TRUSTED_AFTER_NANOS = 120 * SECOND;
    private static final int UNPROVEN_RECONNECTS = 2;

    /** Covers a nominal frame rate that is a little off. */
    private static final double USUAL_DRIFT = 0.01;

    /** On a full link the delay may grow as slowly as it likes, so only a quartz's error is allowed for. */
    private static final double QUARTZ_DRIFT = 0.0002;

    /** A link is full if key frames come less than this much faster than the stream as a whole. */
    private static final double FULL_LINK_RATIO = 1.5;

    /** It is full, too, once it has had no pause for long enough to show this much delay. */
    private static final long NO_PAUSE_NANOS = SECOND / 2;

    /** Not every key frame shows a full link, so the last that did counts for a while, and longer after a backlog. */
    private static final long FULL_LINK_HOLDS_NANOS = 8 * SECOND;

    private static final long BACKLOG_HOLDS_NANOS = 30 * SECOND;

    private final long limitNanos;
    private final CameraClock clock = new CameraClock();
    private LinkSpeed link = new LinkSpeed();
    private QueueEstimate queue = new QueueEstimate();
    private @Nullable CarriedDelay carried;
    private CarriedDelay.@Nullable Last backlog;
    private boolean everFull;
    private long lastFullNanos;
    private long firstTimestamp;
    private long delayNanos;
    private long sendingNanos;
    private long lastTimestamp;
    private long lastAgeNanos;
    private long lastByQueueNanos;
    private @Nullable DelayMeter meter;
    private @Nullable Trial trial;
    private double learnedDrift;
    private int unprovenReconnects;
    private long lastGrowingNanos;
    private boolean stamped;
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
        clock.onNewConnection();
        link = new LinkSpeed();
        queue = new QueueEstimate();
        hadKey = false;
        givenUp = false;
        late = false;
    }

    /** How old the last picture was at its {@link AccessUnit#arrivalNanos}. */
    public long delayNanos() {
        return delayNanos;
    }

    /** Whether the timestamps are of no use for telling how far apart two pictures are. */
    boolean isClockWrong() {
        return clock.isWrong();
    }

    /** Borrows the unit, which was handed on at {@code nowNanos}. */
    public Advice onPicture(AccessUnit unit, long nowNanos) {
        Transit transit = unit.transit();
        if (transit == null) {
            transit = Transit.ofContainer(unit.arrivalNanos(), nowNanos - unit.arrivalNanos(), 0, 0, false);
        }
        long received = transit.receivedNanos();
        DelayMeter on = measure(unit, transit);
        long known = transit.ageNanos() + (unit.arrivalNanos() - received);
        // What a new connection might get rid of.
        long avoidable = on.delayNanos() + known - transit.inherentNanos() - transit.senderDelayNanos();
        Advice advice = advise(on, unit, received, avoidable);
        delayNanos = withCarried(on, unit, received) + known;
        return advice;
    }

    private DelayMeter measure(AccessUnit unit, Transit transit) {
        long received = transit.receivedNanos();
        queue.onPicture(received + transit.transferNanos(), transit.queued());
        long time = sendingTime(unit, transit);
        if (meter == null) {
            meter = new DelayMeter(received, time);
            lastGrowingNanos = received;
            firstTimestamp = unit.timestamp();
            carried = backlog == null
                    ? null
                    : new CarriedDelay(backlog, clock, unit, received, transit.stamped(), limitNanos);
        }
        meter.onPicture(received, time, unit.sizeBytes(), drift(meter));
        hadKey |= unit.isKey();
        link.onPicture(unit.isKey(), unit.sizeBytes(), received, transit.transferNanos(), transit.inherentNanos() > 0);
        if (isLinkFull(meter)) {
            everFull = true;
            lastFullNanos = received;
        }
        if (clock.onPicture(unit, received, isLinkFull(meter), meter.delayNanos() < CarriedDelay.KEEPING_UP_NANOS)) {
            meter.forgive();
        }
        if (meter.growth() > USUAL_DRIFT) {
            lastGrowingNanos = received;
        } else if (received - lastGrowingNanos > TRUSTED_AFTER_NANOS) {
            learnedDrift = 0;
            unprovenReconnects = 0;
        }
        return meter;
    }

    /** When the picture could first be sent, on a scale that has no step where timestamps begin or cease. */
    private long sendingTime(AccessUnit unit, Transit transit) {
        long stampStep = clock.toNanos(unit.timestamp() - lastTimestamp, unit) + transit.ageNanos() - lastAgeNanos;
        long byQueue = transit.receivedNanos() - queue.delayNanos();
        stamped = transit.stamped();
        sendingNanos += stamped ? stampStep : byQueue - lastByQueueNanos;
        lastTimestamp = unit.timestamp();
        lastAgeNanos = transit.ageNanos();
        lastByQueueNanos = byQueue;
        return sendingNanos;
    }

    private Advice advise(DelayMeter on, AccessUnit unit, long receivedNanos, long avoidableNanos) {
        // A camera may open with a burst of older pictures.
        if (trial != null && !givenUp && on.ageNanos() >= SECOND) {
            Trial over = trial;
            trial = null;
            if (gainedNothing(over, unit, receivedNanos)) {
                return blameClock(on, over.growth);
            }
        }
        // Before a key frame there is no picture to be late, and nothing is known of the link.
        return hadKey && !givenUp && staysLate(avoidableNanos, Math.max(receivedNanos, unit.arrivalNanos()))
                ? adviseOnLate(on, unit, receivedNanos)
                : Advice.NONE;
    }

    /** Adds what earlier connections have left, and notes what this one would leave. */
    private long withCarried(DelayMeter on, AccessUnit unit, long receivedNanos) {
        long own = on.delayNanos();
        if (carried != null && hadKey && isQueueGone(carried, on, unit, receivedNanos)) {
            carried = null;
        }
        long whole = carried == null ? own : carried.addedTo(own, unit, receivedNanos);
        if (whole < CarriedDelay.KEEPING_UP_NANOS) {
            carried = null;
        }
        // A sender that spreads out its packets looks like a full link, and its clock may be a little slow all the
        // same.
        boolean behind = carried != null
                || (wasLinkFull(receivedNanos) && !on.hasCrept(USUAL_DRIFT) && (givenUp || whole > limitNanos));
        backlog = behind
                ? new CarriedDelay.Last(
                        receivedNanos, unit.timestamp(), whole, firstTimestamp, carried != null && carried.isGuess())
                : null;
        return whole;
    }

    private boolean isQueueGone(CarriedDelay delay, DelayMeter on, AccessUnit unit, long receivedNanos) {
        boolean keptUp = unit.isKey() && delay.keptUpSinceLastKey(on.offsetNanos(), receivedNanos);
        // A queue before a link with room would be shrinking.
        boolean level = Math.abs(on.growth()) <= drift(on);
        return on.ageNanos() >= CarriedDelay.PROBATION_NANOS
                && (keptUp || (!isLinkFull(on) && (level || !wasLinkFull(receivedNanos))));
    }

    private boolean isLinkFull(DelayMeter on) {
        return queue.delayNanos() >= NO_PAUSE_NANOS || areKeyFramesSlow(on);
    }

    private boolean areKeyFramesSlow(DelayMeter on) {
        return link.bytesPerNano() < FULL_LINK_RATIO * on.meanBytesPerNano();
    }

    private boolean wasLinkFull(long nowNanos) {
        return everFull && nowNanos - lastFullNanos < (carried == null ? FULL_LINK_HOLDS_NANOS : BACKLOG_HOLDS_NANOS);
    }

    private double drift(DelayMeter on) {
        return areKeyFramesSlow(on) ? QUARTZ_DRIFT : Math.max(learnedDrift, USUAL_DRIFT);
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

    private Advice adviseOnLate(DelayMeter on, AccessUnit unit, long receivedNanos) {
        boolean growing = stamped && on.growth() > drift(on);
        boolean full = wasLinkFull(receivedNanos);
        if (full) {
            unprovenReconnects = 0;
        } else if (growing && unprovenReconnects++ >= UNPROVEN_RECONNECTS) {
            return blameClock(on, on.growth());
        }
        // A queue before a relay, or in the network, is not emptied by a new connection, which then proves nothing.
        trial = growing && !full ? new Trial(receivedNanos, unit.timestamp(), on.delayNanos(), on.growth()) : null;
        givenUp = true;
        return Advice.RECONNECT;
    }

    /** Many cameras start each connection at a random time. The gain is then far off, and proves nothing. */
    private boolean gainedNothing(Trial before, AccessUnit unit, long receivedNanos) {
        long elapsed = receivedNanos - before.arrivalNanos;
        long gain = clock.nanosSince(before.timestamp, unit) - elapsed;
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
        carried = null;
        on.forgive();
        return Advice.CLOCK_IS_WRONG;
    }
}
