package dev.camwall.client.app.store;

import dev.camwall.client.journal.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The changes that are not yet in the database, with only the latest form of each row. Any thread; no lock is held over I/O. */
final class Backlog {
    record Put(long serial, Event row) {}

    record Rename(long serial, String camera, String to) {}

    record Reading(long serial, int count, String by) {}

    /**
     * To be applied in this order. The rows have their new names already.
     *
     * @param serial of the last change. The database keeps it, so that a search can tell what has been written meanwhile.
     */
    record Batch(long serial, long lastId, List<Rename> renames, List<Put> puts, List<Reading> readings) {
        List<Event> rows() {
            return rowsAfter(0);
        }

        List<Event> rowsAfter(long written) {
            return puts.stream()
                    .filter(each -> each.serial > written)
                    .map(Put::row)
                    .toList();
        }

        List<Rename> renamesAfter(long written) {
            return renames.stream().filter(each -> each.serial > written).toList();
        }

        List<Reading> readingsAfter(long written) {
            return readings.stream().filter(each -> each.serial > written).toList();
        }
    }

    static final int MOST_ROWS = 20_000;

    private final NavigableMap<Long, Put> rows = new TreeMap<>();
    private final List<Rename> renames = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();
    private long serial;
    private long lastId;
    private long lastWrittenId;
    /** A row up to this may be open in the database, and would come back if its end were dropped. */
    private long lastKeptId;

    private long dropped;

    Backlog(long serial, long lastId) {
        this.serial = serial;
        this.lastId = lastId;
        lastWrittenId = lastId;
        lastKeptId = lastId;
    }

    synchronized void put(Event row) {
        lastId = Math.max(lastId, row.id());
        rows.put(row.id(), new Put(++serial, row));
        if (rows.size() > MOST_ROWS) {
            dropOldestEnded();
        }
    }

    private void dropOldestEnded() {
        for (Put old : rows.tailMap(lastKeptId, false).values()) {
            if (old.row.outcome() != Event.Outcome.OPEN) {
                rows.remove(old.row.id());
                dropped++;
                return;
            }
        }
    }

    synchronized void rename(String camera, String to) {
        renames.add(new Rename(++serial, camera, to));
        rows.replaceAll((id, old) ->
                old.row.camera().equals(camera) ? new Put(old.serial, old.row.with(row -> row.camera = to)) : old);
    }

    synchronized void readMissed(int count, String by) {
        readings.add(new Reading(++serial, count, by));
    }

    synchronized Batch peek() {
        return new Batch(serial, lastId, List.copyOf(renames), List.copyOf(rows.values()), List.copyOf(readings));
    }

    /** One of the next two follows. */
    synchronized Batch beginWriting() {
        lastKeptId = lastId;
        return peek();
    }

    synchronized void onWritten(Batch batch) {
        lastWrittenId = batch.lastId;
        rows.values().removeIf(each -> each.serial <= batch.serial);
        renames.removeIf(each -> each.serial <= batch.serial);
        readings.removeIf(each -> each.serial <= batch.serial);
    }

    synchronized void onRefused() {
        lastKeptId = lastWrittenId;
    }

    /** How many rows this run has had no room for. */
    synchronized long dropped() {
        return dropped;
    }
}
