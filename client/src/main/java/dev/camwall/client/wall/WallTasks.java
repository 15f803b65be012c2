package dev.camwall.client.wall;

import dev.camwall.client.journal.Troubles;
import dev.camwall.media.base.NanoClock;
import java.util.Comparator;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What other threads have for the wall's thread, and when that should make its next round. */
final class WallTasks implements Executor {
    /** However fast a mouse reports, rounds come no closer than this. */
    static final long AFTER_INPUT_NANOS = 4_000_000;
    /** However fast other programs send, they cause no more redraws than a camera does. */
    private static final long AFTER_COMMAND_NANOS = 40_000_000;
    /** However many wait, a round that is due waits no longer than this, and one task. */
    private static final long BATCH_NANOS = 10_000_000;

    private record Task(Runnable work, long roundWithinNanos, long serial) {}

    private final NanoClock clock;
    private final Troubles troubles;
    private final AtomicLong serials = new AtomicLong();
    /** The operator goes before a flood of commands. */
    private final BlockingQueue<Task> queue = new PriorityBlockingQueue<>(
            16, Comparator.comparingLong(Task::roundWithinNanos).thenComparingLong(Task::serial));

    WallTasks(NanoClock clock, Troubles troubles) {
        this.clock = clock;
        this.troubles = troubles;
    }

    @Override
    public void execute(Runnable task) {
        queue.add(new Task(task, AFTER_INPUT_NANOS, serials.incrementAndGet()));
    }

    /** For another program. The adapters bound how many of these wait. */
    void executeSoon(Runnable task) {
        queue.add(new Task(task, AFTER_COMMAND_NANOS, serials.incrementAndGet()));
    }

    /** Wall thread. Runs tasks until the next round is due: {@code waitNanos} after the last, or sooner for one of them. */
    void runUntilRound(long lastRoundNanos, long waitNanos, Runnable afterBatch) {
        long wait = waitNanos;
        do {
            Task next = await(lastRoundNanos + wait - clock.nanos());
            long start = clock.nanos();
            while (next != null) {
                wait = Math.min(wait, next.roundWithinNanos);
                troubles.guard("a command", next.work);
                next = clock.nanos() - start < BATCH_NANOS ? queue.poll() : null;
            }
            afterBatch.run();
        } while (clock.nanos() - lastRoundNanos < wait);
    }

    private @Nullable Task await(long nanos) {
        try {
            return queue.poll(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException stray) {
            // The wall is closed through its flag. An embedding host's interrupt must not end it.
            return null;
        }
    }
}
