package dev.camwall.client.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * Notices that the wall has stopped, from a thread that shares nothing with it. It counts its own checks and not the
 * time, so a machine that was suspended is not taken for stuck.
 */
final class Watchdog implements AutoCloseable {
    /** Each runs on a new thread, as it may block on whatever stopped the wall. */
    interface Listener {
        void onStuck();

        void onRecovered();

        /** The program should end in order. */
        void onGiveUp();

        /** It has not. */
        void onStillRunning();
    }

    static final long CHECK_NANOS = 250_000_000;
    static final int STUCK_CHECKS = 12;
    static final int GIVE_UP_CHECKS = 80;
    static final int HALT_CHECKS = GIVE_UP_CHECKS + 12;

    private final LongSupplier progress;

    private final Listener listener;
    private long lastProgress;
    private int checksWithout;
    private CompletableFuture<Void> stuckTold = CompletableFuture.completedFuture(null);
    private final AtomicLong checks = new AtomicLong();
    private volatile boolean closed;

    /** {@code progress} grows a few times a second in a sound wall. */
    Watchdog(LongSupplier progress, Listener listener) {
        this.progress = progress;
        this.listener = listener;
    }

    void start() {
        spawn(() -> {
            while (!closed) {
                LockSupport.parkNanos(CHECK_NANOS);
                check();
            }
        });
    }

    void check() {
        long now = progress.getAsLong();
        boolean moved = now != lastProgress;
        checks.incrementAndGet();
        lastProgress = now;
        if (moved && checksWithout < GIVE_UP_CHECKS) {
            if (checksWithout >= STUCK_CHECKS) {
                // Gathering the stacks takes a while, and the log must not end with a stop that is over.
                var unused = stuckTold.thenRun(() -> spawn(listener::onRecovered));
            }
            checksWithout = 0;

        } else if (++checksWithout == STUCK_CHECKS) {
            tellStuck();
        } else if (checksWithout == GIVE_UP_CHECKS) {
            spawn(listener::onGiveUp);
        } else if (checksWithout == HALT_CHECKS) {
            spawn(listener::onStillRunning);
        }
    }

    private void tellStuck() {
        CompletableFuture<Void> told = new CompletableFuture<>();
        stuckTold = told;
        spawn(() -> {
            try {
                listener.onStuck();
            } finally {
                told.complete(null);
            }
        });
    }

    /** By which the wall watches the watchdog. */
    long checks() {
        return checks.get();
    }

    private static void spawn(Runnable task) {
        Thread thread = new Thread(task, "camwall-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
    }
}
