package dev.camwall.client.wall;

import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.decoder.pool.Lane;
import dev.camwall.media.base.NanoClock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A {@link LoopRig}'s one decode worker, and its timer. Once held, they work only inside {@link #catchUp} and by the test's clock,
 * so that a round never races with them.
 */
final class SteppedDecoding implements AutoCloseable {
    private record Alarm(long dueNanos, Runnable task) {}

    /** The worker reads its clock before and after each step. */
    private final AtomicInteger clockReads = new AtomicInteger();
    /** Decoding takes no time. On the test's clock, a step that ends just as it moves would count as overload. */
    final DecodePool pool = new DecodePool("test", 1, () -> {
        clockReads.incrementAndGet();
        return 0;
    });

    final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1) {
        @Override
        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
            if (!held) {
                return super.schedule(task, delay, unit);
            }
            ScheduledFuture<?> never = super.schedule(task, 1, TimeUnit.DAYS);
            synchronized (alarms) {
                alarms.add(new Alarm(clock.nanos() + unit.toNanos(delay), (Runnable) never));
            }
            return never;
        }
    };

    private final NanoClock clock;
    private final List<Alarm> alarms = new ArrayList<>();
    private final Semaphore arrived = new Semaphore(0);
    private final Semaphore mayGo = new Semaphore(0);
    private final Lane lastInLine = pool.newLane(() -> {
        arrived.release();
        return false;
    });
    private final Lane gate = pool.newBackgroundLane(() -> {
        arrived.release();
        mayGo.acquireUninterruptibly();
        return false;
    });
    private volatile boolean held;

    SteppedDecoding(NanoClock clock) {
        this.clock = clock;
    }

    void hold() {
        held = true;
        gate.wake();
        arrived.acquireUninterruptibly();
    }

    void release() {
        if (held) {
            held = false;
            mayGo.release();
        }
    }

    /** Each stream gets a turn. While held, the streams and the players do all that they can. */
    void catchUp() {
        if (!held) {
            lastInLine.wake();
            arrived.acquireUninterruptibly();
            return;
        }
        synchronized (alarms) {
            List<Alarm> due = alarms.stream()
                    .filter(alarm -> clock.nanos() - alarm.dueNanos >= 0)
                    .toList();
            alarms.removeAll(due);
            due.forEach(alarm -> alarm.task.run());
        }
        int before;
        do {
            before = clockReads.get();
            gate.wake();
            mayGo.release();
            arrived.acquireUninterruptibly();
            // Two reads are the gate's own.
        } while (clockReads.get() - before > 2);
    }

    @Override
    public void close() {
        release();
        pool.close();
        timer.shutdownNow();
    }
}
