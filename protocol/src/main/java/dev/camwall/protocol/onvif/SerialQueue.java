package dev.camwall.protocol.onvif;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs jobs for one device one at a time, as a recorder has many channels and few threads. Its thread alone calls. */
public final class SerialQueue {
    private final Function<Throwable, CompletableFuture<Void>> afterFailure;
    private CompletableFuture<Void> last = completedFuture(null);

    /** If {@code afterFailure} fails, so do all the jobs that are waiting, which spares each its own time-out. */
    SerialQueue(Function<Throwable, CompletableFuture<Void>> afterFailure) {
        this.afterFailure = afterFailure;
    }

    public <T> CompletableFuture<T> take(Supplier<CompletableFuture<T>> job) {
        CompletableFuture<Void> before = last.isDone() ? completedFuture(null) : last;
        CompletableFuture<T> result = before.thenCompose(free -> job.get());
        last = before.thenCompose(free -> result.thenRun(() -> {}).exceptionallyCompose(afterFailure));
        return result;
    }
}
