package dev.camwall.decoder.hardware;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * How many streams the hardware decoder has room for. No driver tells, so it is found from the pictures' delay: when even
 * the promptest of a period is late, a queue is standing. If that does not drain, the room shrinks, before a frame would
 * be given up. Later it is tried again. Any thread.
 */
public final class HardwareCapacity {
    private static final Logger LOG = LoggerFactory.getLogger(HardwareCapacity.class);

    static final long PERIOD_NANOS = 100_000_000;
    static final long LATE_NANOS = 20_000_000;

    /** The driver opens one decoder at a time. With a few waiting it is never idle, and the other streams need not wait. */
    static final int MAX_OPENING = 3;

    /** The room shrinks by the share of its streams that would work the queue off in this time. */
    private static final long DRAIN_NANOS = 4_000_000_000L;

    /** In this time, a queue must lose a tenth of its length. */
    private static final long RELIEF_NANOS = 500_000_000;

    /** One stream too many among two hundred takes this long to show. */
    private static final long SHORTEST_PAUSE_NANOS = 4_000_000_000L;

    private static final long LONGEST_PAUSE_NANOS = 32_000_000_000L;

    private final HardwareHealth health = new HardwareHealth();
    private int room = Integer.MAX_VALUE;
    private int streams;
    private int opening;
    private long periodStartNanos;
    private long leastDelayNanos = Long.MAX_VALUE;

    /** The delay that the standing queue had when it was last judged, or 0 while there is none. */
    private long standingNanos;

    private long judgedNanos;
    private int lastCut;

    private int growth;
    private long pauseNanos;
    private long resizedNanos;

    public HardwareHealth health() {
        return health;
    }

    /** Opening a decoder holds the others up, so meanwhile their times say nothing. */
    public synchronized boolean isOpening() {
        return opening > 0;
    }

    /** If it says yes, call {@link #onOpened} once the decoder has had its first unit, and {@link #leave} at the end. */
    synchronized boolean admit(long nowNanos) {
        // A queue that nobody has seen for a while went with its streams.
        boolean queueStands = standingNanos > 0 && nowNanos - periodStartNanos < RELIEF_NANOS;
        if (opening >= MAX_OPENING || queueStands || !health.takesAnother(streams, nowNanos)) {
            return false;
        }
        if (streams == room && nowNanos - resizedNanos >= pauseNanos) {
            // Each try that goes well makes the next one sooner and bolder.
            resize(room + growth, nowNanos);
            growth = Math.min(1 + room / 16, 2 * growth);
            pauseNanos = Math.max(SHORTEST_PAUSE_NANOS, pauseNanos / 2);
        }
        if (streams >= room) {
            return false;
        }
        streams++;
        opening++;
        return true;
    }

    synchronized void onOpened() {
        opening--;
    }

    synchronized void leave() {
        streams--;
    }

    /** Leaves, if there are too many. */
    synchronized boolean evict() {
        boolean crowded = streams > room;
        streams -= crowded ? 1 : 0;
        return crowded;
    }

    /** The delay is the unit's wait for a worker. Decoding itself may be slow, as long as it keeps up. */
    synchronized void onDecoded(long delayNanos, long nowNanos) {
        if (leastDelayNanos == Long.MAX_VALUE) {
            periodStartNanos = nowNanos;
        }
        leastDelayNanos = Math.min(leastDelayNanos, delayNanos);
        if (nowNanos - periodStartNanos >= PERIOD_NANOS) {
            judge(leastDelayNanos, nowNanos);
            leastDelayNanos = Long.MAX_VALUE;
        }
    }

    private void judge(long delayNanos, long nowNanos) {
        if (delayNanos <= LATE_NANOS) {
            standingNanos = 0;
            lastCut = 0;
            return;
        }
        // Opening a decoder holds the others up, and a stream leaves only at a key frame. Meanwhile the delay says
        // nothing.
        if (standingNanos > 0 && opening == 0 && streams <= room) {
            if (delayNanos <= standingNanos + LATE_NANOS && nowNanos - judgedNanos < RELIEF_NANOS) {
                return;
            }
            if (delayNanos > 0.9 * standingNanos) {
                cut(delayNanos, nowNanos);
            }
        }
        standingNanos = delayNanos;
        judgedNanos = nowNanos;
    }

    private void cut(long delayNanos, long nowNanos) {
        int toDrain = (int) (streams * Math.min(delayNanos, 4 * LATE_NANOS) / DRAIN_NANOS);
        // Frames that are given up bound the delay, so it cannot tell how many streams are too many.
        lastCut = Math.min(2 + streams / 32, Math.max(1, 2 * lastCut));
        resize(Math.max(1, streams - toDrain - lastCut), nowNanos);
        growth = 1;
        // The first queue may have had a passing cause.
        pauseNanos = Math.min(LONGEST_PAUSE_NANOS, Math.max(SHORTEST_PAUSE_NANOS, 8 * pauseNanos));
    }

    private void resize(int streamsThatFit, long nowNanos) {
        room = streamsThatFit;
        resizedNanos = nowNanos;
        LOG.debug("The hardware decoder has {} streams and is given room for {}", streams, room);
    }
}
