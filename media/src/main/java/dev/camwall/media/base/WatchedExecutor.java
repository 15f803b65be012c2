package dev.camwall.media.base;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** For a thread that lives only while it has work, and that an echo would keep alive. Any thread. */
public final class WatchedExecutor implements Executor, Progress {
    private final Executor next;
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicBoolean moved = new AtomicBoolean();

    public WatchedExecutor(Executor next) {
        this.next = next;
    }

    @Override
    public void execute(Runnable task) {
        unfinished.incrementAndGet();
        try {
            next.execute(() -> {
                try {
                    task.run();
                } finally {
                    onProgress();
                    unfinished.decrementAndGet();
                }
            });
        } catch (RejectedExecutionException refused) {
            unfinished.decrementAndGet();
            throw refused;
        }
    }

    /** A long task calls it now and then, so that it does not pass for stuck. */
    public void onProgress() {
        moved.set(true);
    }

    @Override
    public boolean hasMoved() {
        return moved.getAndSet(false) || unfinished.get() == 0;
    }
}
