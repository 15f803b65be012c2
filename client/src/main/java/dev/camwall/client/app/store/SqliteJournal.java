package dev.camwall.client.app.store;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.media.archive.Span;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** The wall's side of the store: changes go to the backlog, and searches to other threads. Any thread. */
final class SqliteJournal implements Journal {
    private final Backlog backlog;
    private final SearchThread searches;
    /** A scan may take seconds, and no search should wait for that. */
    private final SearchThread scans;

    private volatile Function<String, Optional<List<TimedMask>>> masks = camera -> Optional.empty();

    SqliteJournal(Backlog backlog, String uri, ZoneId zone, Consumer<SQLException> onFailure) {
        this.backlog = backlog;
        searches = new SearchThread("camwall-search", backlog, uri, zone, onFailure);
        scans = new SearchThread("camwall-scan", backlog, uri, zone, onFailure);
    }

    @Override
    public void put(Event row) {
        backlog.put(row);
    }

    @Override
    public void rename(String camera, String to) {
        backlog.rename(camera, to);
    }

    @Override
    public void readMissed(int count, String by) {
        backlog.readMissed(count, by);
    }

    @Override
    public CompletableFuture<List<Event>> find(Query query) {
        return searches.search((rows, unwritten) -> rows.find(query, unwritten));
    }

    @Override
    public CompletableFuture<Optional<Event>> row(long id) {
        return searches.search((rows, unwritten) -> rows.row(id, unwritten));
    }

    @Override
    public CompletableFuture<Void> scan(Span span, Consumer<Brief> reader) {
        return CompletableFuture.allOf(scans.search((rows, unwritten) -> {
            rows.scan(span, reader, unwritten);
            return span;
        }));
    }

    @Override
    public CompletableFuture<Optional<Instant>> beginning() {
        return searches.search(RowFinder::beginning);
    }

    @Override
    public void putActivity(String camera, Span span) {
        backlog.putActivity(camera, span);
    }

    @Override
    public CompletableFuture<List<Span>> activity(List<String> cameras, Span window, Duration slack) {
        return searches.search((rows, unwritten) -> rows.activity(cameras, window, slack, unwritten));
    }

    @Override
    public CompletableFuture<Optional<Instant>> nextActivity(List<String> cameras, Instant from, boolean backwards) {
        return searches.search((rows, unwritten) -> rows.nextActivity(cameras, from, backwards, unwritten));
    }

    @Override
    public void putPicture(long row, Moment moment, TamperPicture picture) {
        backlog.putPicture(new TamperTables.PictureId(row, moment), picture);
    }

    @Override
    public CompletableFuture<Optional<byte[]>> picture(long row, Moment moment) {
        return searches.search((rows, unwritten) -> {
            Optional<TamperPicture> picture = rows.picture(new TamperTables.PictureId(row, moment), unwritten);
            return rows.row(row, unwritten).flatMap(event -> picture.map(found -> masked(found, event.camera())));
        });
    }

    /** A stored picture is never changed, so one that is older than a mask shows what that hides. */
    private byte[] masked(TamperPicture picture, String camera) {
        List<TimedMask> all = masks.apply(camera)
                .orElseThrow(
                        () -> Refusal.impossible("that picture's camera has left the wall, so its masks are unknown"));
        if (!picture.hides(TimedMask.at(picture.taken(), all))) {
            throw Refusal.impossible("that picture is older than one of the camera's privacy masks");
        }
        return picture.jpeg();
    }

    /** Until it is called, no picture is given out. */
    void takeMasksFrom(Function<String, Optional<List<TimedMask>>> ofCamera) {
        masks = ofCamera;
    }

    @Override
    public void putReference(StoredReference reference) {
        backlog.putReference(reference.camera(), Optional.of(reference));
    }

    @Override
    public void dropReference(String camera) {
        backlog.putReference(camera, Optional.empty());
    }

    /** Completes once the searches that are under way have ended. */
    CompletableFuture<Void> close() {
        return CompletableFuture.allOf(searches.close(), scans.close());
    }
}
