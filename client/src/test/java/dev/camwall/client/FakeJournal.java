package dev.camwall.client;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.view.SavedView;
import dev.camwall.client.wall.SavedState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** Rows in memory, from which a wall can start again. */
public final class FakeJournal implements Journal {
    private final Map<Long, Event> rows = new TreeMap<>();

    /** Oldest first. */
    public synchronized List<Event> rows() {
        return rows.values().stream().sorted(Comparator.comparing(Event::start)).toList();
    }

    /** What a kill at this instant would leave. */
    public synchronized FakeJournal copy() {
        FakeJournal copy = new FakeJournal();
        copy.rows.putAll(rows);
        return copy;
    }

    @Override
    public synchronized void put(Event row) {
        rows.put(row.id(), row);
    }

    @Override
    public synchronized void rename(String camera, String to) {
        rows.replaceAll((id, old) -> old.camera().equals(camera) ? old.with(row -> row.camera = to) : old);
    }

    @Override
    public synchronized void readMissed(int count, String by) {
        unread().stream()
                .sorted(Comparator.comparing(Event::end))
                .limit(count)
                .forEach(old -> put(old.with(row -> row.by = by)));
    }

    private List<Event> unread() {
        return rows().stream()
                .filter(row -> row.outcome() == Event.Outcome.MISSED && row.by().isEmpty())
                .toList();
    }

    @Override
    public synchronized CompletableFuture<List<Event>> find(Query query) {
        List<Event> found = new ArrayList<>(rows());
        Collections.reverse(found);
        return CompletableFuture.completedFuture(found.stream()
                .filter(row -> query.kinds().isEmpty() || query.kinds().contains(row.kind()))
                .filter(row -> (row.words() + " " + row.outcome().id()).contains(query.words()))
                .limit(query.limit())
                .toList());
    }

    @Override
    public synchronized CompletableFuture<Optional<Event>> row(long id) {
        return CompletableFuture.completedFuture(Optional.ofNullable(rows.get(id)));
    }

    public synchronized SavedState saved(Alarms.Saved alarms, List<SavedView> screens) {
        List<Event> open = rows().stream()
                .filter(row -> row.outcome() == Event.Outcome.OPEN)
                .toList();
        return new SavedState(open, rows.keySet().stream().reduce(0L, Math::max), unread().size(), alarms, screens);
    }
}
