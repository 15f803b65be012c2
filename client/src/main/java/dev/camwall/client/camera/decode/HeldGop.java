package dev.camwall.client.camera.decode;

import java.util.ArrayDeque;
import java.util.Deque;

/** The units from a key frame on, kept to be decoded a second time. Only the feed's lane calls. */
final class HeldGop implements AutoCloseable {
    private final Deque<UnitQueue.Entry> entries = new ArrayDeque<>();
    private final int mostUnits;
    private long bytes;

    HeldGop(int mostUnits) {
        this.mostUnits = mostUnits;
    }

    /** Borrows the unit. */
    void add(UnitQueue.Entry entry) {
        entry.unit().retain();
        entries.addLast(entry);
        bytes += entry.unit().sizeBytes();
    }

    /** The oldest. The caller closes its unit. */
    UnitQueue.Entry remove() {
        UnitQueue.Entry first = entries.removeFirst();
        bytes -= first.unit().sizeBytes();
        return first;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    boolean isFull() {
        return entries.size() >= mostUnits || bytes >= UnitQueue.MAX_BYTES;
    }

    /** Frees what it holds. It can be used again. */
    @Override
    public void close() {
        while (!isEmpty()) {
            remove().unit().close();
        }
    }
}
