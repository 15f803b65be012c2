package dev.camwall.decoder.fetch;

import dev.camwall.media.base.NanoClock;
import java.nio.ByteBuffer;

/** Notes when a stream's bytes came, since a demuxer gives a picture only some time after its last byte. */
public final class ArrivalLog implements ByteSource {
    private static final int ENTRIES = 1024;

    /** Reads this close together share an entry, so the log reaches back at least 4 s. */
    private static final long RESOLUTION_NANOS = 4_000_000;

    private final ByteSource bytes;
    private final NanoClock clock;
    private final long[] endPositions = new long[ENTRIES];
    private final long[] timesNanos = new long[ENTRIES];
    private long count;
    private long position;

    /** Takes ownership. */
    public ArrivalLog(ByteSource bytes, NanoClock clock) {
        this.bytes = bytes;
        this.clock = clock;
    }

    @Override
    public int read(ByteBuffer into) {
        int read = bytes.read(into);
        if (read > 0) {
            long now = clock.nanos();
            if (count == 0 || now - timesNanos[slot(count - 1)] >= RESOLUTION_NANOS) {
                timesNanos[slot(count++)] = now;
            }
            position += read;
            endPositions[slot(count - 1)] = position;
        }
        return read;
    }

    /** When the byte came. One that is too old for the log, or yet to come, gets the nearest time that it has. */
    public long nanosAt(long bytePosition) {
        return timesNanos[slotOf(bytePosition)];
    }

    /** The time that each byte took while those from one position to another came, or 0 if they came at once. */
    public double nanosPerByte(long firstPosition, long lastPosition) {
        int first = slotOf(firstPosition);
        int last = slotOf(lastPosition);
        return first == last
                ? 0
                : (double) (timesNanos[last] - timesNanos[first]) / (double) (endPositions[last] - endPositions[first]);
    }

    /** How many bytes have come. */
    public long position() {
        return position;
    }

    private int slotOf(long bytePosition) {
        long entry = Math.max(0, count - 1);
        while (entry > Math.max(0, count - ENTRIES) && endPositions[slot(entry - 1)] > bytePosition) {
            entry--;
        }
        return slot(entry);
    }

    private static int slot(long entry) {
        return (int) (entry % ENTRIES);
    }

    @Override
    public void close() {
        bytes.close();
    }
}
