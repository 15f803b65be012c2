package dev.camwall.client.app.store;

import dev.camwall.client.api.CpuThrottle;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.media.archive.Span;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The wall's side of the store: changes go to the backlog, and searches to a thread of their own. Any thread. */
final class SqliteJournal implements Journal {
    private interface Search<T> {
        T in(RowFinder finder, Backlog.Batch backlog) throws SQLException;
    }

    private static final Logger LOG = LoggerFactory.getLogger(SqliteJournal.class);
    private static final long IDLE_SECONDS = 10;

    private final Backlog backlog;
    private final String uri;
    private final ZoneId zone;
    private final Consumer<SQLException> onFailure;
    private final CpuThrottle throttle = new CpuThrottle(0.5);
    private final ExecutorService thread = new ThreadPoolExecutor(
            0,
            1,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new DefaultThreadFactory("camwall-search", true));
    private volatile boolean closed;
    private volatile Function<String, Optional<List<TimedMask>>> masks = camera -> Optional.empty();

    /** The search thread's, like the next. */
    private @Nullable RowFinder finder;

    private boolean failing;

    SqliteJournal(Backlog backlog, String uri, ZoneId zone, Consumer<SQLException> onFailure) {
        this.backlog = backlog;
        this.uri = uri;
        this.zone = zone;
        this.onFailure = onFailure;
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
        return search((rows, unwritten) -> rows.find(query, unwritten));
    }

    @Override
    public CompletableFuture<Optional<Event>> row(long id) {
        return search((rows, unwritten) -> rows.row(id, unwritten));
    }

    @Override
    public CompletableFuture<Void> scan(Span span, Consumer<Brief> reader) {
        return CompletableFuture.allOf(search((rows, unwritten) -> {
            rows.scan(span, reader, unwritten);
            return span;
        }));
    }

    @Override
    public CompletableFuture<Optional<Instant>> beginning() {
        return search(RowFinder::beginning);
    }

    @Override
    public void putActivity(String camera, Span span) {
        backlog.putActivity(camera, span);
    }

    @Override
    public CompletableFuture<List<Span>> activity(List<String> cameras, Span window, Duration slack) {
        return search((rows, unwritten) -> rows.activity(cameras, window, slack, unwritten));
    }

    @Override
    public CompletableFuture<Optional<Instant>> nextActivity(List<String> cameras, Instant from, boolean backwards) {
        return search((rows, unwritten) -> rows.nextActivity(cameras, from, backwards, unwritten));
    }

    @Override
    public void putPicture(long row, Moment moment, TamperPicture picture) {
        backlog.putPicture(new TamperTables.PictureId(row, moment), picture);
    }

    @Override
    public CompletableFuture<Optional<byte[]>> picture(long row, Moment moment) {
        return search((rows, unwritten) -> {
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

    private <T> CompletableFuture<T> search(Search<T> search) {
        try {
            return CompletableFuture.supplyAsync(() -> run(search), thread);
        } catch (RejectedExecutionException tooLate) {
            return CompletableFuture.failedFuture(Refusal.unavailable("the wall has closed"));
        }
    }

    private <T> T run(Search<T> search) {
        if (closed) {
            throw Refusal.unavailable("the wall has closed");
        }
        throttle.rest();
        try {
            finder = finder != null ? finder : new RowFinder(uri, zone);
            T found = search.in(finder, backlog.peek());
            failing = false;
            return found;
        } catch (SQLException failed) {
            if (!failing) {
                LOG.warn("The history cannot be read: {}", failed.getMessage());
            }
            failing = true;
            onFailure.accept(failed);
            throw Refusal.unavailable("the history cannot be read: " + Sql.reason(failed));
        }
    }

    /** Completes once a search that is under way has ended. */
    CompletableFuture<Void> close() {
        closed = true;
        CompletableFuture<Void> done = CompletableFuture.runAsync(
                () -> {
                    try {
                        if (finder != null) {
                            finder.close();
                        }
                    } catch (SQLException failed) {
                        LOG.warn("Closing the history failed", failed);
                    }
                },
                thread);
        thread.shutdown();
        return done;
    }
}
