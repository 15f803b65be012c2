package dev.camwall.media.archive;

import dev.camwall.media.stream.StreamFault;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The units of one read, between an archive and their reader. The archive stops fetching while it is full. Any thread. */
public final class ReadBuffer implements AutoCloseable {
    private static final int FULL_BYTES = 256 << 10;

    private final Runnable wake;
    private final Deque<RecordedUnit> units = new ArrayDeque<>();
    private final CompletableFuture<Void> over = new CompletableFuture<>();
    private CompletableFuture<Void> room = CompletableFuture.completedFuture(null);
    private @Nullable CompletableFuture<Void> awaited;
    private long bytes;
    private boolean ended;
    private @Nullable StreamFault fault;
    private volatile boolean queued;

    /** {@code wake} runs on the archive's thread whenever the reader has something new to see. It must not block. */
    public ReadBuffer(Runnable wake) {
        this.wake = wake;
    }

    /** The archive's side. Takes ownership, also when it is full. */
    public void put(RecordedUnit unit) {
        synchronized (this) {
            if (ended) {
                unit.close();
                return;
            }
            units.addLast(unit);
            bytes += unit.unit().sizeBytes();
            if (bytes >= FULL_BYTES && room.isDone()) {
                room = new CompletableFuture<>();
            }
        }
        wake.run();
    }

    /** Completes when the archive may fetch more, or the read is over. */
    public synchronized CompletableFuture<Void> room() {
        return room;
    }

    /** For the one writer, on one thread at a time. If not, {@code retry} runs once when there is, however often it asks. */
    public boolean hasRoom(Runnable retry) {
        CompletableFuture<Void> next = room();
        boolean has = next.isDone();
        if (!has && next != awaited) {
            awaited = next;
            var unused = next.thenRun(retry);
        }
        return has;
    }

    /** Completes when the archive has ended the read, or the reader has closed it. */
    public CompletableFuture<Void> over() {
        return over;
    }

    /** The archive says that the read waits for one of the device's sessions, or no longer does. */
    public void setQueued(boolean waiting) {
        queued = waiting;
        wake.run();
    }

    /** The archive has no more. With a fault, it could not give all that it has. Only the first call counts. */
    public void end(@Nullable StreamFault why) {
        CompletableFuture<Void> waited;
        synchronized (this) {
            if (ended) {
                return;
            }
            ended = true;
            fault = why;
            waited = room;
        }
        over.complete(null);
        waited.complete(null);
        wake.run();
    }

    /** The reader's side. Null if none is waiting; otherwise the caller closes it. */
    public @Nullable RecordedUnit poll() {
        RecordedUnit unit;
        CompletableFuture<Void> freed;
        synchronized (this) {
            unit = units.pollFirst();
            bytes -= unit == null ? 0 : unit.unit().sizeBytes();
            freed = bytes <= FULL_BYTES / 2 ? room : null;
        }
        if (freed != null) {
            freed.complete(null);
        }
        return unit;
    }

    public boolean isQueued() {
        return queued;
    }

    /** Whether the read has ended and every unit has been taken. */
    public synchronized boolean isDrained() {
        return ended && units.isEmpty();
    }

    public synchronized @Nullable StreamFault fault() {
        return fault;
    }

    @Override
    public void close() {
        end(null);
        synchronized (this) {
            units.forEach(RecordedUnit::close);
            units.clear();
            bytes = 0;
        }
    }
}
