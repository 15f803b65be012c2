package dev.camwall.decoder.pool;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Runs one feed's steps one after another. After each it goes to the back of the queue, so no feed starves another. */
public final class Lane {
    private final Executor workers;
    private final BooleanSupplier step;
    private final Runnable turn = this::takeTurn;

    /** Above zero while the lane is queued or running. */
    private final AtomicInteger wakeUps = new AtomicInteger();

    Lane(Executor workers, BooleanSupplier step) {
        this.workers = workers;
        this.step = step;
    }

    /** At least one step starts after this call. Any thread. */
    public void wake() {
        if (wakeUps.getAndIncrement() == 0) {
            workers.execute(turn);
        }
    }

    private void takeTurn() {
        wakeUps.set(1);
        boolean more = false;
        try {
            more = step.getAsBoolean();
        } finally {
            if (more || !wakeUps.compareAndSet(1, 0)) {
                workers.execute(turn);
            }
        }
    }
}
