package dev.camwall.client;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.client.view.SavedView;
import dev.camwall.client.wall.SavedState;
import dev.camwall.media.archive.Span;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Rows in memory, from which a wall can start again. */
public final class FakeJournal implements Journal {
    private final Map<Long, Event> rows = new TreeMap<>();
    private final Map<String, Map<Instant, Span>> spans = new TreeMap<>();
    private final Map<String, byte[]> pictures = new TreeMap<>();
    private final Map<String, StoredReference> references = new TreeMap<>();

    private int searches;

    /** While it is set, every search fails. */
    public volatile boolean unreadable;

    /** The thread that last put a row. */
    public volatile Thread lastWriter;

    public synchronized int searches() {
        return searches;
    }

    /** Oldest first. */
    public synchronized List<Event> rows() {
        return rows.values().stream().sorted(Comparator.comparing(Event::start)).toList();
    }

    /** What a kill at this instant would leave. */
    public synchronized FakeJournal copy() {
        FakeJournal copy = new FakeJournal();
        copy.rows.putAll(rows);
        spans.forEach((camera, own) -> copy.spans.put(camera, new TreeMap<>(own)));
        copy.pictures.putAll(pictures);
        copy.references.putAll(references);
        return copy;
    }

    @Override
    public synchronized void put(Event row) {
        lastWriter = Thread.currentThread();
        rows.put(row.id(), row);
    }

    @Override
    public synchronized void rename(String camera, String to) {
        rows.replaceAll((id, old) -> old.camera().equals(camera) ? old.with(row -> row.camera = to) : old);
        Optional.ofNullable(spans.remove(camera)).ifPresent(own -> spans.put(to, own));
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
        searches++;
        if (unreadable) {
            return CompletableFuture.failedFuture(new IOException("made to fail"));
        }
        List<Event> found = new ArrayList<>(rows());
        Collections.reverse(found);
        return CompletableFuture.completedFuture(found.stream()
                .filter(row -> query.kinds().isEmpty() || query.kinds().contains(row.kind()))
                .filter(row -> query.outcomes().isEmpty() || query.outcomes().contains(row.outcome()))
                .filter(row -> query.camera() == null || query.camera().equals(row.camera()))
                .filter(row -> query.who() == null
                        || query.who().equals(Actor.of(row.by()).who()))
                .filter(row -> query.alarm() == 0 || query.alarm() == row.alarm())
                .filter(row -> query.to() == null || row.start().isBefore(query.to()))
                .filter(row -> query.from() == null
                        || row.outcome() == Event.Outcome.OPEN
                        || !Objects.requireNonNullElse(row.end(), row.last()).isBefore(query.from()))
                .filter(row -> (row.words() + " " + row.outcome().id()).contains(query.words()))
                .limit(query.limit())
                .toList());
    }

    @Override
    public synchronized CompletableFuture<Optional<Event>> row(long id) {
        return CompletableFuture.completedFuture(Optional.ofNullable(rows.get(id)));
    }

    @Override
    public synchronized CompletableFuture<Void> scan(Span span, Consumer<Brief> reader) {
        for (Event row : rows()) {
            Instant until = Objects.requireNonNullElse(row.end(), row.last());
            boolean noted = !row.note().isEmpty();
            reader.accept(
                    new Brief(row.kind(), row.outcome(), row.start(), until, row.camera(), row.by(), noted, () -> row));
        }
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<Optional<Instant>> beginning() {
        return CompletableFuture.completedFuture(
                rows().stream().map(Event::start).findFirst());
    }

    @Override
    public synchronized void putActivity(String camera, Span span) {
        Map<Instant, Span> own = spans.computeIfAbsent(camera, any -> new TreeMap<>());
        own.merge(span.start(), span, (old, next) -> old.end().isAfter(next.end()) ? old : next);
    }

    public synchronized List<Span> spansOf(List<String> cameras) {
        return cameras.stream()
                .flatMap(camera ->
                        Span.merged(spans.getOrDefault(camera, Map.of()).values(), Duration.ZERO).stream())
                .toList();
    }

    @Override
    public CompletableFuture<List<Span>> activity(List<String> cameras, Span window, Duration slack) {
        return CompletableFuture.completedFuture(Span.merged(
                spansOf(cameras).stream()
                        .flatMap(span -> span.within(window).stream())
                        .toList(),
                slack));
    }

    @Override
    public CompletableFuture<Optional<Instant>> nextActivity(List<String> cameras, Instant from, boolean backwards) {
        return CompletableFuture.completedFuture(spansOf(cameras).stream()
                .map(Span::start)
                .filter(start -> backwards ? start.isBefore(from) : start.isAfter(from))
                .min(Comparator.comparing(start -> Duration.between(from, start).abs())));
    }

    @Override
    public synchronized void putPicture(long row, Moment moment, TamperPicture picture) {
        pictures.put(row + " " + moment, picture.jpeg());
    }

    @Override
    public synchronized CompletableFuture<Optional<byte[]>> picture(long row, Moment moment) {
        return CompletableFuture.completedFuture(Optional.ofNullable(pictures.get(row + " " + moment)));
    }

    @Override
    public synchronized void putReference(StoredReference reference) {
        references.put(reference.camera(), reference);
    }

    @Override
    public synchronized void dropReference(String camera) {
        references.remove(camera);
    }

    public synchronized List<StoredReference> references() {
        return List.copyOf(references.values());
    }

    public synchronized SavedState saved(Alarms.Saved alarms, List<SavedView> screens) {
        List<Event> open = rows().stream()
                .filter(row -> row.outcome() == Event.Outcome.OPEN)
                .toList();
        return new SavedState(
                open, rows.keySet().stream().reduce(0L, Math::max), unread().size(), alarms, screens, references());
    }
}
