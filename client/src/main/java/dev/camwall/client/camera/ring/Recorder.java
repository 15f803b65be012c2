package dev.camwall.client.camera.ring;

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

    private final RingMemory ringMemory;
    private final Ring ring;
    private final Deque<UnitRun> runs = new ArrayDeque<>();
    private @Nullable UnitRun open;
    private int take;
    private long number;
    private volatile boolean on = true;

    Recorder(RingMemory ringMemory, Ring ring) {
        this.ringMemory = ringMemory;
        this.ring = ring;
    }

    /** Borrows the unit. Uncompressed ones are not kept: a few seconds of them would push out every camera's. */
    public void record(AccessUnit unit, Stamp stamp) {
        if (unit.track().codec() == Codec.RAW) {
            return;
        }
        synchronized (ringMemory) {
            if (!on || ringMemory.lengthNanos() == 0 || (open != null && !open.track.equals(unit.track()))) {
                breakOff();
            }
            if (!on || ringMemory.lengthNanos() == 0) {
                return;
            }
            ring.onUnit(stamp.arrivalNanos());
            long age = open == null ? 0 : stamp.arrivalNanos() - open.firstNanos;
            if (unit.afterLoss() || age > LONGEST_RUN_NANOS) {
                leaveGap();
            }
            if (unit.isKey() && (open == null || age >= SHORTEST_RUN_NANOS)) {
                if (open != null) {
                    open.standsUntil(stamp.takenNanos());
                }
                ring.expireBefore(stamp.arrivalNanos() - ringMemory.lengthNanos());
                open = new UnitRun(ringMemory, this, unit.track(), take, ++number, stamp.arrivalNanos());
                runs.addLast(open);
                ringMemory.add(open);
            }
            UnitRun growing = open;
            if (growing != null && !growing.append(unit, stamp)) {
                leaveGap();
                if (growing.isEmpty()) {
                    ringMemory.discard(growing);
                }
            }
        }
    }

    /** What comes next is from another connection. */
    public void breakOff() {
        synchronized (ringMemory) {
            leaveGap();
            take++;
        }
    }

    boolean isOn() {
        return on;
    }

    void setOn(boolean recording) {
        on = recording;
    }

    private void leaveGap() {
        open = null;
        number++;
    }

    Deque<UnitRun> runs() {
        return runs;
    }

    void forget(UnitRun run) {
        runs.remove(run);
        if (run == open) {
            leaveGap();
        }
    }
}
