package dev.camwall.client.camera.decode;

import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The access units that wait for one feed's decoder. The network offers; a worker takes.
 *
 * <p>It gives out only units whose references it has given out too, and it gives up frames rather than fall behind:
 * first those that nothing refers to, then the rest of the GOP. Feeds take turns on the workers and so fall behind
 * alike. The one that is furthest into its GOP gives way first, which shares the machine with no central control.
 */
final class UnitQueue {
    /**
     * A unit to decode.
     *
     * @param afterGap the units before this key frame did not all reach the decoder
     * @param worthShowing false while catching up on pictures that are long past
     */
    record Entry(AccessUnit unit, Stamp stamp, boolean afterGap, boolean worthShowing) {}

    private record Waiting(AccessUnit unit, Stamp stamp, boolean afterGap) {}

    static final long DISPOSABLE_WAIT_NANOS = 60_000_000;
    static final long LONGEST_WAIT_NANOS = 120_000_000;
    static final long PROGRESS_CHECK_NANOS = 100_000_000;
    static final long LONGEST_CATCH_UP_NANOS = 1_000_000_000;
    static final int MAX_UNITS = 500;
    static final long MAX_BYTES = 32 << 20;

    private static final double LONG_PAST_SECONDS = 0.4;

    private final Consumer<Drop> onDrop;
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private long bytes;
    private @Nullable Drop skipping = Drop.NO_KEY_FRAME;
    private boolean holding;
    private volatile boolean clockWrong;
    private int takenInGop;

    private boolean behind;
    private long behindSinceNanos;
    private long nextCheckNanos;
    private int sizeAtLastCheck;

    UnitQueue(Consumer<Drop> onDrop) {
        this.onDrop = onDrop;
    }

    /** Takes ownership. Returns whether there is work for a decoder. */
    synchronized boolean offer(AccessUnit unit, Stamp stamp) {
        if (unit.afterLoss()) {
            skipping = Drop.NO_KEY_FRAME;
        }
        boolean full = waiting.size() >= MAX_UNITS || bytes >= MAX_BYTES;
        // A raw picture needs no other, so the newest wins.
        boolean outdates = holding || full || unit.track().codec() == Codec.RAW;
        if (unit.isKey() && !waiting.isEmpty() && (outdates || isLongPast(waiting.getFirst(), unit, stamp))) {
            boolean waitedLong = stamp.arrivalNanos() - waiting.getFirst().stamp.arrivalNanos() > LONGEST_WAIT_NANOS;
            dropAll(holding ? Drop.HIDDEN : waitedLong && behind ? Drop.OVERLOAD : Drop.SUPERSEDED);
        } else if (full && skipping == null) {
            skipping = holding ? Drop.HIDDEN : Drop.OVERLOAD;
        }
        if (skipping != null && !unit.isKey()) {
            drop(unit, skipping);
            return false;
        }
        waiting.addLast(new Waiting(unit, stamp, skipping != null));
        bytes += unit.sizeBytes();
        skipping = null;
        return !holding;
    }

    /**
     * The caller closes the entry's unit.
     *
     * @param reorderDepth how many units must follow a key frame for its picture to come out of the decoder
     */
    synchronized @Nullable Entry poll(long nowNanos, int reorderDepth) {
        while (hasWork()) {
            Waiting next = waiting.getFirst();
            AccessUnit unit = next.unit;
            long waited = nowNanos - next.stamp.arrivalNanos();
            boolean losingGround = isLosingGround(waited, nowNanos);
            boolean needed = unit.isKey() || takenInGop <= reorderDepth;
            boolean longPast = isLongPast(next, waiting.getLast().unit, waiting.getLast().stamp);
            if (!needed && losingGround) {
                dropToKey(Drop.OVERLOAD);
            } else if (!needed && unit.role() == AccessUnit.Role.DISPOSABLE && longPast) {
                drop(remove().unit, Drop.SUPERSEDED);
            } else if (!needed && unit.role() == AccessUnit.Role.DISPOSABLE && waited > DISPOSABLE_WAIT_NANOS) {
                drop(remove().unit, Drop.OVERLOAD);
            } else {
                takenInGop = unit.isKey() ? 1 : takenInGop + 1;
                return new Entry(remove().unit, next.stamp, next.afterGap, needed || !longPast);
            }
        }
        return null;
    }

    /** A backlog that shrinks, as after a burst or a slow start, is decoded to its end. */
    private boolean isLosingGround(long waitedNanos, long nowNanos) {
        if (waitedNanos <= LONGEST_WAIT_NANOS) {
            behind = false;
            return false;
        }
        if (!behind) {
            behind = true;
            behindSinceNanos = nowNanos;
        } else if (nowNanos - nextCheckNanos < 0) {
            return false;
        } else if (waiting.size() >= sizeAtLastCheck || nowNanos - behindSinceNanos > LONGEST_CATCH_UP_NANOS) {
            return true;
        }
        nextCheckNanos = nowNanos + PROGRESS_CHECK_NANOS;
        sizeAtLastCheck = waiting.size();
        return false;
    }

    private boolean isLongPast(Waiting older, AccessUnit newer, Stamp newerStamp) {
        double seconds = clockWrong
                ? (double) (newerStamp.takenNanos() - older.stamp.takenNanos()) / 1e9
                : (double) (newer.timestamp() - older.unit.timestamp())
                        / newer.track().clockRate();
        return seconds > LONG_PAST_SECONDS;
    }

    void setClockWrong(boolean wrong) {
        clockWrong = wrong;
    }

    synchronized boolean hasWork() {
        return !holding && !waiting.isEmpty();
    }

    synchronized boolean isSkipping() {
        return skipping != null && !holding;
    }

    synchronized boolean isAwaitingKey() {
        return skipping == Drop.NO_KEY_FRAME;
    }

    /** While it holds, it gives out nothing and keeps the present GOP, from which a decoder can catch up later. */
    synchronized void hold(boolean on) {
        holding = on;
    }

    /** The last unit taken was of no use, and so are those that may depend on it. */
    synchronized void skipToKey() {
        dropToKey(Drop.NO_KEY_FRAME);
    }

    /** What comes next does not follow on from what came before, which is out of date. */
    synchronized void clear() {
        dropAll(holding ? Drop.HIDDEN : Drop.SUPERSEDED);
        skipping = Drop.NO_KEY_FRAME;
    }

    private void dropToKey(Drop reason) {
        while (!waiting.isEmpty() && !waiting.getFirst().unit.isKey()) {
            drop(remove().unit, reason);
        }
        behind = false;
        if (!waiting.isEmpty()) {
            Waiting key = waiting.removeFirst();
            waiting.addFirst(new Waiting(key.unit, key.stamp, true));
        } else if (skipping == null) {
            skipping = reason;
        }
    }

    private void dropAll(Drop reason) {
        while (!waiting.isEmpty()) {
            drop(remove().unit, reason);
        }
        behind = false;
        skipping = reason;
    }

    private Waiting remove() {
        Waiting first = waiting.removeFirst();
        bytes -= first.unit.sizeBytes();
        return first;
    }

    private void drop(AccessUnit unit, Drop reason) {
        unit.close();
        onDrop.accept(reason);
    }
}
