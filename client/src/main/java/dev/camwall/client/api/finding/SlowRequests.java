package dev.camwall.client.api.finding;

import dev.camwall.client.api.http.Reply;
import dev.camwall.client.command.Refusal;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Makes the replies that wait for a camera: a few at once, each for a limited time. It has no thread while unused. */
final class SlowRequests implements AutoCloseable {
    static final int AT_ONCE = 4;
    static final int MOST_WAITING = 12;

    private static final long IDLE_SECONDS = 10;

    private final Duration limit;
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            AT_ONCE,
            AT_ONCE,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_WAITING),
            new DefaultThreadFactory("camwall-finding", true));

    SlowRequests(Duration limit) {
        this.limit = limit;
        threads.allowCoreThreadTimeOut(true);
    }

    /** At the limit, which counts from now, the work is interrupted. */
    CompletableFuture<Reply> run(Callable<Reply> work) {
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        Future<?> running;
        try {
            running = threads.submit(() -> {
                try {
                    reply.complete(work.call());
                } catch (InterruptedException closing) {
                    reply.completeExceptionally(Refusal.unavailable("the wall is closing"));
                } catch (Exception | Error failed) {
                    reply.completeExceptionally(failed);
                }
            });
        } catch (RejectedExecutionException full) {
            throw new Refusal(Refusal.Kind.BUSY, "too many cameras are being tried at once; try again shortly");
        }
        return reply.orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS).exceptionallyCompose(failure -> {
            if (!(failure instanceof TimeoutException)) {
                return CompletableFuture.failedFuture(failure);
            }
            running.cancel(true);
            return CompletableFuture.failedFuture(Refusal.unavailable(
                    "there was no result within " + limit.toSeconds() + " s; 'camwall probe' waits longer"));
        });
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
