package dev.camwall.client.wall;

import dev.camwall.media.base.NanoClock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What other threads have for the wall's thread, and when that should make its next round. */
final class WallTasks implements Executor {
    private static final Logger LOG = LoggerFactory.getLogger(WallTasks.class);
    /** However fast a mouse reports, rounds come no closer than this. */
    static final long AFTER_INPUT_NANOS = 4_000_000;
    /** However fast other programs send, they cause no more redraws than a camera does. */
    private static final long AFTER_ORDER_NANOS = 40_000_000;

    private record Task(Runnable work, long roundWithinNanos) {}

    private final BlockingQueue<Task> queue = new LinkedBlockingQueue<>();

    @Override
    public void execute(Runnable task) {
        queue.add(new Task(task, AFTER_INPUT_NANOS));
    }

    /** For another program. The adapters bound how many of these wait. */
    void executeSoon(Runnable task) {
        queue.add(new Task(task, AFTER_ORDER_NANOS));
    }

    /** Wall thread. Runs tasks until the next round is due: {@code waitNanos} after the last, or sooner for one of them. */
    void runUntilRound(NanoClock clock, long lastRoundNanos, long waitNanos) throws InterruptedException {
        for (long wait = waitNanos; clock.nanos() - lastRoundNanos < wait; ) {
            Task first = queue.poll(lastRoundNanos + wait - clock.nanos(), TimeUnit.NANOSECONDS);
            wait = Math.min(wait, runWaiting(first));
        }
        runWaiting(queue.poll());
    }

    private long runWaiting(@Nullable Task first) {
        List<Task> due = new ArrayList<>(Stream.ofNullable(first).toList());
        queue.drainTo(due);
        long soonest = Long.MAX_VALUE;
        for (Task task : due) {
            soonest = Math.min(soonest, task.roundWithinNanos);
            try {
                task.work.run();
            } catch (RuntimeException bug) {
                LOG.error("A command failed", bug);
            }
        }
        return soonest;
    }
}
