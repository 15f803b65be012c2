package dev.camwall.decoder.pool;

import dev.camwall.media.base.NanoClock;
import org.jspecify.annotations.Nullable;

/** One thread of the pool, and what the pool can see of its present step. */
final class Worker {
    private final RunQueue queue;
    private final NanoClock clock;
    private final Thread thread;
    private @Nullable Lane lane;
    private long stepStartNanos;
    private long busyNanos;
    private boolean stuck;
    private boolean retired;

    private Worker(String name, RunQueue queue, NanoClock clock) {
        this.queue = queue;
        this.clock = clock;
        thread = new Thread(this::work, name);
        thread.setDaemon(true);
    }

    static Worker start(String name, RunQueue queue, NanoClock clock) {
        Worker worker = new Worker(name, queue, clock);
        worker.thread.start();
        return worker;
    }

    private void work() {
        try {
            Lane next;
            while (!isRetired() && (next = queue.take()) != null) {
                begin(next);
                boolean more = false;
                try {
                    more = next.step();
                } finally {
                    end(next);
                    next.endTurn(more);
                }
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void begin(Lane next) {
        lane = next;
        stepStartNanos = clock.nanos();
    }

    private synchronized void end(Lane done) {
        // A stuck step says nothing about how busy the machine is.
        busyNanos += stuck ? 0 : clock.nanos() - stepStartNanos;
        done.setStuck(false);
        lane = null;
        stuck = false;
    }

    /** True once for each step that began before the instant and has not ended. */
    synchronized boolean turnsOutStuck(long beganBeforeNanos) {
        if (lane == null || stuck || stepStartNanos - beganBeforeNanos > 0) {
            return false;
        }
        stuck = true;
        lane.setStuck(true);
        return true;
    }

    /** Has a stuck thread end after its step. False if it is not stuck, or was told before. */
    synchronized boolean retire() {
        boolean told = stuck && !retired;
        retired |= told;
        return told;
    }

    synchronized boolean isStuck() {
        return stuck;
    }

    synchronized boolean isRetired() {
        return retired;
    }

    synchronized long busyNanos() {
        return busyNanos;
    }

    Thread thread() {
        return thread;
    }
}
