package dev.camwall.client.feed;

import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The access units that wait for one feed's decoder. The network offers; a worker takes.
 *
 * <p>It gives out only units whose references it has given out too. When the decoder is behind, it drops the rest of a
 * GOP, and what is still waiting when the next key frame comes.
 */
final class UnitQueue {
    /** {@code afterGap} says that the units before this key frame did not all reach the decoder. */
    record Entry(AccessUnit unit, Stamp stamp, boolean afterGap) {}

    static final long MAX_WAIT_NANOS = 1_000_000_000;
    static final int MAX_UNITS = 250;
    static final long MAX_BYTES = 32 << 20;

    private final Tally tally;
    private final Queue<Entry> entries = new ArrayDeque<>();
    private long bytes;
    private @Nullable Drop skipping = Drop.NO_KEY_FRAME;
    private boolean closed;

    UnitQueue(Tally tally) {
        this.tally = tally;
    }

    /** Takes ownership. Returns whether the unit was kept. */
    synchronized boolean offer(AccessUnit unit, Stamp stamp) {
        if (closed) {
            unit.close();
            return false;
        }
        if (unit.afterLoss()) {
            skipping = Drop.NO_KEY_FRAME;
        }
        if (isBehind(stamp.arrivalNanos())) {
            skipping = Drop.OVERLOAD;
            while (unit.isKey() && !entries.isEmpty()) {
                drop(remove().unit(), Drop.OVERLOAD);
            }
        }
        if (skipping != null && !unit.isKey()) {
            drop(unit, skipping);
            return false;
        }
        entries.add(new Entry(unit, stamp, skipping != null));
        bytes += unit.sizeBytes();
        skipping = null;
        return true;
    }

    /** The caller closes the entry's unit. */
    synchronized @Nullable Entry poll() {
        return entries.isEmpty() ? null : remove();
    }

    synchronized boolean isEmpty() {
        return entries.isEmpty();
    }

    synchronized boolean isAwaitingKey() {
        return skipping == Drop.NO_KEY_FRAME;
    }

    /** What comes next does not follow on from what came before. */
    synchronized void breakOff() {
        skipping = Drop.NO_KEY_FRAME;
    }

    /** The last unit taken was of no use, and so are those that may depend on it. */
    synchronized void skipToKey() {
        while (!entries.isEmpty() && !entries.element().unit().isKey()) {
            drop(remove().unit(), Drop.NO_KEY_FRAME);
        }
        if (entries.isEmpty()) {
            breakOff();
        }
    }

    synchronized void close() {
        closed = true;
        while (!entries.isEmpty()) {
            remove().unit().close();
        }
    }

    private boolean isBehind(long nowNanos) {
        return !entries.isEmpty()
                && (nowNanos - entries.element().stamp().arrivalNanos() > MAX_WAIT_NANOS
                        || entries.size() >= MAX_UNITS
                        || bytes >= MAX_BYTES);
    }

    private Entry remove() {
        Entry entry = entries.remove();
        bytes -= entry.unit().sizeBytes();
        return entry;
    }

    private void drop(AccessUnit unit, Drop reason) {
        unit.close();
        tally.countDrop(reason);
    }
}
