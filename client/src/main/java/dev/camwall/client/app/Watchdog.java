package dev.camwall.client.app;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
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
    private final BooleanSupplier able;
    private final Listener listener;
    private long lastProgress;
    private int checksWithout;
    private volatile boolean healthy = true;
    private volatile boolean closed;

    /** {@code progress} grows a few times a second in a sound wall, and counts only while it is {@code able}. */
    Watchdog(LongSupplier progress, BooleanSupplier able, Listener listener) {
        this.progress = progress;
        this.able = able;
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
        boolean moved = now != lastProgress && able.getAsBoolean();
        lastProgress = now;
        if (moved && checksWithout < GIVE_UP_CHECKS) {
            if (!healthy) {
                spawn(listener::onRecovered);
            }
            checksWithout = 0;
            healthy = true;
        } else if (++checksWithout == STUCK_CHECKS) {
            healthy = false;
            spawn(listener::onStuck);
        } else if (checksWithout == GIVE_UP_CHECKS) {
            spawn(listener::onGiveUp);
        } else if (checksWithout == HALT_CHECKS) {
            spawn(listener::onStillRunning);
        }
    }

    boolean isHealthy() {
        return healthy;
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
