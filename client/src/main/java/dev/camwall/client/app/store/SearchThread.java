package dev.camwall.client.app.store;

import dev.camwall.client.api.CpuThrottle;
import dev.camwall.client.command.Refusal;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the history on a thread and a connection of its own, one search at a time. Any thread. */
final class SearchThread {
    interface Search<T> {
        T in(RowFinder finder, Backlog.Batch backlog) throws SQLException;
    }

    private static final Logger LOG = LoggerFactory.getLogger(SearchThread.class);
    private static final long IDLE_SECONDS = 10;

    private final Backlog backlog;
    private final String uri;
    private final ZoneId zone;
    private final Consumer<SQLException> onFailure;
    private final CpuThrottle throttle = new CpuThrottle(0.5);
    private final ExecutorService thread;
    private volatile boolean closed;

    /** Its thread's, like the next. */
    private @Nullable RowFinder finder;

    private boolean failing;

    SearchThread(String name, Backlog backlog, String uri, ZoneId zone, Consumer<SQLException> onFailure) {
        this.backlog = backlog;
        this.uri = uri;
        this.zone = zone;
        this.onFailure = onFailure;
        thread = new ThreadPoolExecutor(
                0,
                1,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                new DefaultThreadFactory(name, true));
    }

    <T> CompletableFuture<T> search(Search<T> search) {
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
