package dev.camwall.client.journal;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Numbers the rows and keeps the open ones, on their way to the {@link Journal}. Any thread, so that a file that is saved at exit still gets its row. */
public final class History {
    private final Journal journal;
    private final Map<Long, Event> open = new LinkedHashMap<>();
    private long lastId;
    private long revision;

    /** Counts the changes that reach rows which nobody has in hand. */
    private long rewrites;

    /** The rows are those that the last run left open when it was last {@code seen}. Only an alarm, tampering, a shift and a hand-over stay so. */
    public History(Journal journal, List<Event> leftOpen, long lastId, Instant seen) {
        this.journal = journal;
        this.lastId = lastId;
        for (Event row : leftOpen) {
            switch (row.kind()) {
                case ALARM, TAMPER, SHIFT, HANDOVER -> open.put(row.id(), row);
                case CLIP, SNAPSHOT ->
                    put(row.ended(null, Event.Outcome.FAILED)
                            .with(lost -> lost.text = "the wall stopped before it was saved"));
                default -> put(row.unwatchedFrom(seen));
            }
        }
    }

    /** It is open, unless the details end it. */
    public synchronized Event begin(
            Event.Kind kind, Instant start, String camera, String text, Consumer<Event.Draft> details) {
        return put(Event.open(++lastId, kind, start, camera, text).with(details));
    }

    public long begin(Event.Kind kind, Instant start, String camera, String text) {
        return begin(kind, start, camera, text, row -> {}).id();
    }

    /** In place of the row with its ID. */
    public synchronized Event put(Event row) {
        if (row.outcome() == Event.Outcome.OPEN) {
            open.put(row.id(), row);
        } else {
            open.remove(row.id());
        }
        revision++;
        journal.put(row);
        return row;
    }

    /** It does nothing to a row that is not open. */
    public synchronized void end(long id, @Nullable Instant end, Event.Outcome outcome) {
        Optional.ofNullable(open.get(id)).ifPresent(row -> put(row.ended(end, outcome)));
    }

    /** Like {@link #end}, for a row of which nothing more will be known. */
    public synchronized void stopWatching(long id, Instant now) {
        Optional.ofNullable(open.get(id)).ifPresent(row -> put(row.unwatchedFrom(now)));
    }

    public synchronized Event openRow(long id) {
        return Objects.requireNonNull(open.get(id));
    }

    public synchronized List<Event> openRows() {
        return List.copyOf(open.values());
    }

    /** The calendar has been set by this much. Their starts follow, so that they give their true lengths. */
    public synchronized void moveOpenRows(Duration step) {
        openRows()
                .forEach(old -> put(old.with(row -> {
                    row.start = row.start.plus(step);
                    row.last = row.last.plus(step);
                })));
    }

    public synchronized void rename(String camera, String to) {
        open.replaceAll((id, old) -> old.camera().equals(camera) ? old.with(row -> row.camera = to) : old);
        revision++;
        rewrites++;
        journal.rename(camera, to);
    }

    public synchronized void readMissed(int count, String by) {
        revision++;
        rewrites++;
        journal.readMissed(count, by);
    }

    /** Sets the note of an alarm that has ended for good, however long ago. Empty if there is no such alarm. */
    public synchronized CompletableFuture<Optional<Event>> noteOnEnded(long id, String note, Executor thread) {
        long before = rewrites;
        return journal.row(id)
                .thenComposeAsync(
                        found -> {
                            synchronized (this) {
                                // Putting the row as it was read would undo a rename, or that somebody has read it.
                                return rewrites != before
                                        ? noteOnEnded(id, note, thread)
                                        : CompletableFuture.completedFuture(
                                                found.filter(row -> row.kind() == Event.Kind.ALARM
                                                                && row.outcome() != Event.Outcome.OPEN)
                                                        .map(old -> put(old.with(row -> row.note = note))));
                            }
                        },
                        thread);
    }

    /** It rises with each change. */
    public synchronized long revision() {
        return revision;
    }
}
