package dev.camwall.client.replay;

import dev.camwall.media.stream.AccessUnit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A key frame and the units after it, up to the next. It owns them. Its player's lane only. */
final class Gop implements AutoCloseable {
    /**
     * One picture. Its unit is valid while its GOP is open.
     *
     * @param takenNanos by the steady clock, which masks go by, so that setting the calendar uncovers nothing
     */
    record Entry(Gop gop, int index, AccessUnit unit, Instant taken, long takenNanos) {}

    private final List<Entry> units = new ArrayList<>();
    private final NavigableMap<Instant, Entry> byTime = new TreeMap<>();
    private long bytes;
    private boolean closed;

    /** No video is missing between the GOP before and this one. */
    boolean follows;
    /** The GOP that a decoder may go on to without starting again. */
    @Nullable
    Gop next;
    /** The read that last brought it. */
    long read;
    /** The units from this one on cannot be decoded. */
    int damagedFrom = Integer.MAX_VALUE;

    /** Takes ownership. */
    void add(AccessUnit unit, Instant taken, long takenNanos) {
        Entry entry = new Entry(this, units.size(), unit, taken, takenNanos);
        units.add(entry);
        byTime.put(taken, entry);
        bytes += unit.sizeBytes();
    }

    Entry key() {
        return units.get(0);
    }

    Instant start() {
        return key().taken();
    }

    /** In decoding order. */
    Entry get(int index) {
        return units.get(index);
    }

    int size() {
        return units.size();
    }

    long bytes() {
        return bytes;
    }

    /** The last that was taken before the instant. */
    @Nullable
    Entry before(Instant time) {
        return valueOf(byTime.lowerEntry(time));
    }

    @Nullable
    Entry after(Instant time) {
        return valueOf(byTime.higherEntry(time));
    }

    static <V> @Nullable V valueOf(Map.@Nullable Entry<Instant, V> found) {
        return found == null ? null : found.getValue();
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        next = null;
        units.forEach(entry -> entry.unit().close());
    }
}
