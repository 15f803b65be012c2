package dev.camwall.client.app.store;

import static org.awaitility.Awaitility.await;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.Queries;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.wall.WallSnapshot;
import dev.camwall.media.base.NanoClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;

/** A real store, as the program opens it, under a wall that stands still. */
public final class OpenStore implements AutoCloseable {
    public static final Instant NOW = Instant.parse("2026-03-01T12:05:00Z");

    public final Troubles troubles = new Troubles(NanoClock.SYSTEM);
    public final Store store;
    public final Journal journal;
    public volatile Alarms.Saved alarms;

    /** With no file, it is in memory. */
    public OpenStore(Path file) throws IOException {
        this(file == null ? null : HistoryPaths.named(file), file == null ? Path.of("") : file.getParent());
    }

    OpenStore(HistoryPaths paths, Path evidence) throws IOException {
        store = Store.open(paths, evidence, troubles);
        journal = store.journal();
        alarms = store.first().alarms();
    }

    /** Until this, all rows stay in the backlog. */
    public OpenStore writing() {
        store.follow(
                () -> new WallSnapshot(
                        NOW,
                        List.of(),
                        List.of(),
                        Map.of(),
                        new Alarms.State(List.of(), 0, 0, true, alarms, List.of(), Duration.ZERO),
                        0,
                        List.of(),
                        List.of(),
                        WallSnapshot.SwitchedOff.NONE,
                        null),
                Duration.ofDays(90));
        return this;
    }

    /** It starts as many seconds after {@link #NOW} as its ID says, and lasts one. */
    public static Event alarm(long id, String camera, String text, Event.Outcome outcome) {
        Event open = Event.open(id, Event.Kind.ALARM, NOW.plusSeconds(id), camera, text);
        return outcome == Event.Outcome.OPEN ? open : open.ended(open.start().plusSeconds(1), outcome);
    }

    /** Oldest first. */
    public List<Event> rows() {
        List<Event> rows = new ArrayList<>(journal.find(Queries.withWords("")).join());
        Collections.reverse(rows);
        return rows;
    }

    @Override
    public void close() {
        store.close();
        // A close gives up waiting on a busy machine.
        await().until(((ExecutorService) store.thread())::isTerminated);
    }
}
