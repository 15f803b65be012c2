package dev.camwall.client.ring;

import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Keeps the recent units of one stream. Any thread. */
public final class Recorder {
    /** Where every picture is a key frame, a run for each would waste most of a block. */
    private static final long SHORTEST_RUN_NANOS = 1_000_000_000;
    /** A run expires only whole, so a stream that sends no more key frames would take all the memory. */
    private static final long LONGEST_RUN_NANOS = 120_000_000_000L;

    private final Shelf shelf;
    private final Ring ring;
    private final Deque<Run> runs = new ArrayDeque<>();
    private @Nullable Run open;
    private int take;
    private long number;
    private volatile boolean on = true;

    Recorder(Shelf shelf, Ring ring) {
        this.shelf = shelf;
        this.ring = ring;
    }

    /** Borrows the unit. Uncompressed ones are not kept: a few seconds of them would push out every camera's. */
    public void record(AccessUnit unit, Stamp stamp) {
        if (unit.track().codec() == Codec.RAW) {
            return;
        }
        synchronized (shelf) {
            if (!on || shelf.lengthNanos() == 0 || (open != null && !open.track.equals(unit.track()))) {
                breakOff();
            }
            if (!on || shelf.lengthNanos() == 0) {
                return;
            }
            long age = open == null ? 0 : stamp.arrivalNanos() - open.firstNanos;
            if (unit.afterLoss() || age > LONGEST_RUN_NANOS) {
                leaveGap();
            }
            if (unit.isKey() && (open == null || age >= SHORTEST_RUN_NANOS)) {
                ring.expireBefore(stamp.arrivalNanos() - shelf.lengthNanos());
                open = new Run(shelf, this, unit.track(), take, ++number, stamp.arrivalNanos());
                runs.addLast(open);
                shelf.add(open);
            }
            Run growing = open;
            if (growing != null && !growing.append(unit, stamp)) {
                leaveGap();
                if (growing.isEmpty()) {
                    shelf.discard(growing);
                }
            }
        }
    }

    /** What comes next is from another connection. */
    public void breakOff() {
        synchronized (shelf) {
            leaveGap();
            take++;
        }
    }

    /** Off while a hidden camera is only checked, lest a glimpse replace its last minute. */
    public void setOn(boolean recording) {
        on = recording;
    }

    private void leaveGap() {
        open = null;
        number++;
    }

    Deque<Run> runs() {
        return runs;
    }

    void forget(Run run) {
        runs.remove(run);
        if (run == open) {
            leaveGap();
        }
    }
}
