package dev.camwall.client.api.http;

import dev.camwall.client.api.CpuThrottle;
import dev.camwall.media.base.Progress;
import dev.camwall.media.base.WatchedExecutor;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Makes the replies that take time, one by one, on a thread that is held to a share of a core. */
public final class ReplyWorker implements AutoCloseable {
    private final ExecutorService pool;
    private final WatchedExecutor thread;
    private final CpuThrottle throttle;
    /** Each key is one of a bounded set, and so bounds the thread's queue. */
    private final Map<String, CompletableFuture<Reply>> waiting = new ConcurrentHashMap<>();

    public ReplyWorker(String name, double share) {
        pool = Executors.newSingleThreadExecutor(new DefaultThreadFactory(name, true));
        thread = new WatchedExecutor(pool);
        throttle = new CpuThrottle(share);
    }

    public Progress progress() {
        return thread;
    }

    /** All who ask for the same thing before it is begun get the same reply, so none gets one from before asking. */
    public CompletableFuture<Reply> make(String key, Supplier<Reply> maker) {
        CompletableFuture<Reply> fresh = new CompletableFuture<>();
        CompletableFuture<Reply> earlier = waiting.putIfAbsent(key, fresh);
        if (earlier != null) {
            return earlier.copy();
        }
        thread.execute(() -> {
            throttle.rest();
            waiting.remove(key);
            try {
                fresh.complete(maker.get());
            } catch (RuntimeException failed) {
                fresh.completeExceptionally(failed);
            }
        });
        return fresh.copy();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
