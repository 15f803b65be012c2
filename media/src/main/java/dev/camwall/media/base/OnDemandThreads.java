package dev.camwall.media.base;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Pools whose threads end a second after their work, so that a feature which is not in use has none. */
public final class OnDemandThreads {
    private OnDemandThreads() {}

    /** Tasks wait their turn. */
    public static ThreadPoolExecutor one(ThreadFactory threads) {
        return new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
    }

    /** No task waits, so the caller bounds their number. */
    public static ThreadPoolExecutor oneForEachTask(ThreadFactory threads) {
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), threads);
    }
}
