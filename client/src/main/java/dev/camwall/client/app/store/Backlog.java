package dev.camwall.client.app.store;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.media.archive.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The changes that are not yet in the database, with only the latest form of each row. Any thread; no lock is held over I/O. */
final class Backlog {
    record Put(long serial, Event row) {}

    record Rename(long serial, String camera, String to) {}

    record Reading(long serial, int count, String by) {}

    /**
     * To be applied in this order. The rows and the activity have their new names already.
     *
     * @param serial of the last change. The database keeps it, so that a search can tell what has been written meanwhile.
     */
    record Batch(
            long serial,
            long lastId,
            List<Rename> renames,
            List<Put> puts,
            List<Reading> readings,
            List<ActivityHour> activity,
            Map<TamperTables.PictureId, TamperPicture> pictures,
            Map<String, Optional<StoredReference>> references) {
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

    private record HourOf(long hour, String camera) {}

    static final int MOST_ROWS = 20_000;
    private static final int MOST_PICTURES = 512;

    private final NavigableMap<Long, Put> rows = new TreeMap<>();
    private final List<Rename> renames = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();
    private final Map<HourOf, ActivityHour> activity = new LinkedHashMap<>();
    private final Map<TamperTables.PictureId, TamperPicture> pictures = new LinkedHashMap<>();
    private final Map<String, Optional<StoredReference>> references = new HashMap<>();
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
        for (ActivityHour old : List.copyOf(activity.values())) {
            if (old.camera().equals(camera)) {
                activity.remove(new HourOf(old.hour(), camera));
                add(new ActivityHour(old.hour(), to, old.seconds()));
            }
        }
    }

    /** It makes no batch due, as it comes all the time. It goes with the next, or after {@link #releaseActivity}. */
    synchronized void putActivity(String camera, Span span) {
        ActivityHour.allOf(camera, span).forEach(this::add);
    }

    private void add(ActivityHour more) {
        activity.merge(new HourOf(more.hour(), more.camera()), more, ActivityHour::plus);
        keepLatest(activity, MOST_ROWS);
    }

    synchronized void releaseActivity() {
        serial += activity.isEmpty() ? 0 : 1;
    }

    synchronized void putPicture(TamperTables.PictureId id, TamperPicture picture) {
        serial++;
        pictures.put(id, picture);
        keepLatest(pictures, MOST_PICTURES);
    }

    private static void keepLatest(Map<?, ?> oldestFirst, int most) {
        if (oldestFirst.size() > most) {
            oldestFirst.remove(oldestFirst.keySet().iterator().next());
        }
    }

    /** An empty one is deleted. */
    synchronized void putReference(String camera, Optional<StoredReference> reference) {
        serial++;
        references.put(camera, reference);
    }

    synchronized void readMissed(int count, String by) {
        readings.add(new Reading(++serial, count, by));
    }

    synchronized Batch peek() {
        return new Batch(
                serial,
                lastId,
                List.copyOf(renames),
                List.copyOf(rows.values()),
                List.copyOf(readings),
                List.copyOf(activity.values()),
                Map.copyOf(pictures),
                Map.copyOf(references));
    }

    /** One of the next two follows. */
    synchronized Batch beginWriting() {
        lastKeptId = lastId;
        return peek();
    }

    synchronized void onWritten(Batch batch) {
        lastWrittenId = batch.lastId;
        batch.activity.forEach(each -> activity.remove(new HourOf(each.hour(), each.camera()), each));
        batch.pictures.forEach(pictures::remove);
        batch.references.forEach(references::remove);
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
