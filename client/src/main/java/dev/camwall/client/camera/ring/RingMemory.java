package dev.camwall.client.camera.ring;

import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The memory of all rings. When it is full, the oldest frames of any camera go first. Its lock guards the package. */
public final class RingMemory {
    /** Players share one part in this many, and what is kept for them may take another. The rings go on in the rest. */
    private static final int PARTS = 3;

    final Blocks blocks = new Blocks();
    /** Those that a ring has, oldest first. */
    private final Set<UnitRun> runs = new LinkedHashSet<>();

    private long lengthNanos;
    private long mostBlocks;
    private long mostBytes;
    private long lentBytes;
    private int loans;
    private final Set<UnitRun> kept = new HashSet<>();

    public RingMemory(Duration length, long bytes) {
        resize(length, bytes);
    }

    public synchronized void resize(Duration length, long bytes) {
        lengthNanos = length.toNanos();
        mostBlocks = length.isZero() ? 0 : bytes / Blocks.BYTES;
        mostBytes = bytes;
        makeRoom(0, null);
    }

    /** Empties every ring. Each goes on from its next key frame. */
    public synchronized void clear() {
        List.copyOf(runs).forEach(this::discard);
    }

    /** With the frames that replays and clips hold. */
    public synchronized long bytesInUse() {
        return (long) blocks.inUse() * Blocks.BYTES + lentBytes;
    }

    /** The caller closes it. */
    public synchronized Loan borrow() {
        loans++;
        return new Loan();
    }

    /** What one player holds outside the rings, which give way to it. Any thread. */
    public final class Loan implements AutoCloseable {
        private long compressed;
        private long decoded;

        private Loan() {}

        /** What it should stay within. */
        public long share() {
            synchronized (RingMemory.this) {
                return mostBytes / PARTS / Math.max(1, loans);
            }
        }

        /** For what it cannot do without. False, and nothing changes, if the memory has no room for that. */
        public boolean grow(long compressedBytes) {
            synchronized (RingMemory.this) {
                long before = compressed;
                // The rings do not give way to what could never fit.
                if (lentBytes + compressedBytes - before > mostBytes - mostBytes / PARTS) {
                    return false;
                }
                set(compressedBytes, decoded);
                if (bytesInUse() > mostBytes) {
                    set(before, decoded);
                    return false;
                }
                return true;
            }
        }

        public void set(long compressedBytes, long decodedBytes) {
            synchronized (RingMemory.this) {
                lentBytes += compressedBytes + decodedBytes - compressed - decoded;
                compressed = compressedBytes;
                decoded = decodedBytes;
                makeRoom(0, null);
            }
        }

        @Override
        public void close() {
            synchronized (RingMemory.this) {
                set(0, 0);
                loans--;
            }
        }
    }

    /** False if there is no room to keep it. */
    boolean keep(UnitRun run) {
        long wanted =
                run.blockCount() + kept.stream().mapToLong(UnitRun::blockCount).sum();
        if (run.keepers == 0 && wanted > mostBlocks / PARTS) {
            return false;
        }
        run.keepers++;
        kept.add(run);
        return true;
    }

    void stopKeeping(UnitRun run) {
        if (--run.keepers == 0) {
            kept.remove(run);
            if (run.expired) {
                discard(run);
            }
        }
    }

    void expire(UnitRun run) {
        run.expired = true;
        if (run.keepers == 0) {
            discard(run);
        }
    }

    private long roomInBlocks() {
        return Math.max(0, Math.min(mostBlocks, (mostBytes - lentBytes) / Blocks.BYTES));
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
            blocks.trimTo(roomInBlocks());
        }
    }

    /** False if only frames that are held, or the growing run itself, could make way. */
    boolean makeRoom(int wanted, @Nullable UnitRun growing) {
        while (blocks.inUse() + wanted > roomInBlocks()) {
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
