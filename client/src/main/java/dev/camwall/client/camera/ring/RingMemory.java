package dev.camwall.client.camera.ring;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The memory of all rings. When it is full, the oldest frames of any camera go first. Its lock guards the package. */
public final class RingMemory {
    final Blocks blocks = new Blocks();
    /** Those that a ring has, oldest first. */
    private final Set<UnitRun> runs = new LinkedHashSet<>();

    private long lengthNanos;
    private long mostBlocks;

    public RingMemory(Duration length, long bytes) {
        resize(length, bytes);
    }

    public synchronized void resize(Duration length, long bytes) {
        lengthNanos = length.toNanos();
        mostBlocks = length.isZero() ? 0 : bytes / Blocks.BYTES;
        makeRoom(0, null);
    }

    /** With the frames that replays and clips hold. */
    public synchronized long bytesInUse() {
        return (long) blocks.inUse() * Blocks.BYTES;
    }

    long lengthNanos() {
        return lengthNanos;
    }

    void add(UnitRun run) {
        runs.add(run);
    }

    /** Takes the run from its ring. Its memory stays while a recording holds it. */
    void discard(UnitRun run) {
        if (runs.remove(run)) {
            run.recorder.forget(run);
            run.release();
            blocks.trimTo(mostBlocks);
        }
    }

    /** False if only frames that are held, or the growing run itself, could make way. */
    boolean makeRoom(int wanted, @Nullable UnitRun growing) {
        while (blocks.inUse() + wanted > mostBlocks) {
            Optional<UnitRun> oldest =
                    runs.stream().filter(run -> run != growing && !run.isHeld()).findFirst();
            if (oldest.isEmpty()) {
                return false;
            }
            discard(oldest.get());
        }
        return true;
    }
}
