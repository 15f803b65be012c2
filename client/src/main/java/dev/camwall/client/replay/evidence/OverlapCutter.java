package dev.camwall.client.replay.evidence;

import dev.camwall.media.archive.RecordedUnit;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Holds back an export's latest units. A read that takes over from another begins at a key frame, and so repeats some
 * pictures. It cannot do without those, so the earlier read's give way. One thread calls.
 */
final class OverlapCutter implements AutoCloseable {
    /** A ring and a recorder disagree by less about when one key frame was taken. */
    private static final Duration SAME_KEY = Duration.ofMillis(250);

    private static final int MOST_BYTES = 8 << 20;
    private static final int MOST_UNITS = 1000;

    private final Duration reach;
    private final ArchiveFetch.Receiver receiver;
    private final Deque<RecordedUnit> held = new ArrayDeque<>();
    private long bytes;
    private Instant heldFrom = Instant.MIN;

    /** It holds the last GOP, and {@code reach} more. */
    OverlapCutter(Duration reach, ArchiveFetch.Receiver receiver) {
        this.reach = reach;
        this.receiver = receiver;
    }

    /** Takes ownership. */
    void add(RecordedUnit unit, boolean takesOver) throws IOException {
        if (takesOver) {
            cutAt(unit.taken());
        }
        if (unit.unit().isKey()) {
            heldFrom = unit.taken().minus(reach);
        }
        held.addLast(unit);
        bytes += unit.unit().sizeBytes();
        while (!held.isEmpty()
                && (bytes > MOST_BYTES
                        || held.size() > MOST_UNITS
                        || held.getFirst().taken().isBefore(heldFrom))) {
            passOldest();
        }
    }

    private void cutAt(Instant key) {
        List<RecordedUnit> units = List.copyOf(held);
        int kept = 0;
        while (kept < units.size() && units.get(kept).taken().isBefore(key.minus(ClipWriter.SAME_PICTURE))) {
            kept++;
        }
        if (kept == units.size() || units.get(0).taken().isAfter(key.plus(SAME_KEY))) {
            return;
        }
        Duration nearest = SAME_KEY;
        for (int i = 0; i < units.size(); i++) {
            Duration apart = Duration.between(units.get(i).taken(), key).abs();
            if (units.get(i).unit().isKey() && apart.compareTo(nearest) <= 0) {
                nearest = apart;
                kept = i;
            }
        }
        keep(kept);
    }

    private void keep(int count) {
        while (held.size() > count) {
            try (RecordedUnit unit = held.removeLast()) {
                bytes -= unit.unit().sizeBytes();
            }
        }
    }

    private void passOldest() throws IOException {
        RecordedUnit unit = held.removeFirst();
        bytes -= unit.unit().sizeBytes();
        receiver.add(unit);
    }

    void finish() throws IOException {
        while (!held.isEmpty()) {
            passOldest();
        }
    }

    @Override
    public void close() {
        keep(0);
    }
}
