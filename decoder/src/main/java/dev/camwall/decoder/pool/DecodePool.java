package dev.camwall.decoder.pool;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** A fixed number of workers, which the feeds take in turns. */
public final class DecodePool implements AutoCloseable {
    private final ThreadPoolExecutor workers;

    public DecodePool(int workerCount) {
        AtomicInteger started = new AtomicInteger();
        // A lane is in the queue at most once, so the number of feeds bounds it.
        workers = new ThreadPoolExecutor(
                workerCount,
                workerCount,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                work -> {
                    Thread worker = new Thread(work, "camwall-decode-" + started.incrementAndGet());
                    worker.setDaemon(true);
                    return worker;
                },
                new ThreadPoolExecutor.DiscardPolicy());
        workers.prestartAllCoreThreads();
    }

    /**
     * Makes one feed's place in the pool.
     *
     * @param step does one frame's work, and says whether more is waiting
     */
    public Lane newLane(BooleanSupplier step) {
        return new Lane(workers, step);
    }

    /** Steps that are under way finish; no other starts. */
    @Override
    public void close() {
        workers.shutdownNow();
    }
}
