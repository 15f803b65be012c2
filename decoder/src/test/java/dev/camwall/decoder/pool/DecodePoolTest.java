package dev.camwall.decoder.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.base.NanoClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DecodePoolTest {
    @Test
    void wake_fromManyThreads_losesNoWorkAndNeverOverlapsSteps() {
        AtomicInteger waiting = new AtomicInteger();
        AtomicInteger running = new AtomicInteger();
        AtomicBoolean overlapped = new AtomicBoolean();
        try (DecodePool pool = new DecodePool("test", 4, NanoClock.SYSTEM)) {
            Lane lane = pool.newLane(() -> {
                overlapped.compareAndSet(false, running.incrementAndGet() > 1);
                boolean more = waiting.updateAndGet(count -> Math.max(0, count - 1)) > 0;
                running.decrementAndGet();
                return more;
            });
            IntStream.range(0, 50_000).parallel().forEach(i -> {
                waiting.incrementAndGet();
                lane.wake();
            });
            await().until(() -> waiting.get() == 0);
        }
        assertThat(overlapped).isFalse();
    }

    @Test
    void lane_thatAlwaysHasWork_leavesTurnsForOthers() {
        AtomicBoolean served = new AtomicBoolean();
        try (DecodePool pool = new DecodePool("test", 1, NanoClock.SYSTEM)) {
            pool.newLane(() -> true).wake();
            pool.newLane(() -> served.getAndSet(true)).wake();
            await().untilTrue(served);
        }
    }

    @Test
    void lane_thatIsUrgent_goesBeforeThoseThatWaitedLonger() {
        List<String> order = new CopyOnWriteArrayList<>();
        Semaphore gate = new Semaphore(0);
        try (DecodePool pool = new DecodePool("test", 1, NanoClock.SYSTEM)) {
            block(pool, gate);
            pool.newLane(() -> !order.add("ordinary")).wake();
            Lane urgent = pool.newLane(() -> !order.add("urgent"));
            urgent.setUrgent(true);
            urgent.wake();
            gate.release();
            await().untilAsserted(() -> assertThat(order).containsExactly("urgent", "ordinary"));
        }
    }

    @Test
    void backgroundLane_besideAFeedThatAlwaysHasWork_getsOneTurnInNine() {
        List<String> order = new CopyOnWriteArrayList<>();
        Semaphore gate = new Semaphore(0);
        try (DecodePool pool = new DecodePool("test", 1, NanoClock.SYSTEM)) {
            block(pool, gate);
            pool.newBackgroundLane(() -> order.add("b") && order.size() < 18).wake();
            pool.newLane(() -> order.add("f") && order.size() < 18).wake();
            gate.release();
            await().untilAsserted(() -> assertThat(String.join("", order)).startsWith("ffffffffbffffffffb"));
        }
    }

    @Test
    void worker_thatSticks_isReplacedUpToTheCapAndEndsOnceFree() {
        AtomicLong now = new AtomicLong();
        List<Thread> stuck = new ArrayList<>();
        Semaphore gate = new Semaphore(0);
        try (DecodePool pool = new DecodePool("test", 1, now::get)) {
            for (int i = 0; i <= DecodePool.MAX_REPLACEMENTS; i++) {
                assertThat(pool.canWork()).isTrue();
                Lane lane = block(pool, gate);
                pool.replaceStuckWorkers(stuck::add);
                assertThat(lane.isStuck()).isFalse();
                now.addAndGet(DecodePool.STUCK_NANOS);
                pool.replaceStuckWorkers(stuck::add);
                assertThat(lane.isStuck()).isTrue();
            }
            assertThat(pool.canWork()).isFalse();
            assertThat(stuck).hasSize(DecodePool.MAX_REPLACEMENTS + 1).doesNotHaveDuplicates();
            gate.release(stuck.size());
            await().until(() -> stuck.stream().filter(Thread::isAlive).count() == 1 && pool.canWork());
        }
    }

    @Test
    void step_thatThrows_costsNeitherItsLaneNorTheWorker() {
        AtomicInteger steps = new AtomicInteger();
        try (DecodePool pool = new DecodePool("test", 1, NanoClock.SYSTEM)) {
            Lane lane = pool.newLane(() -> {
                if (steps.incrementAndGet() == 1) {
                    Thread.currentThread().setUncaughtExceptionHandler((thread, expected) -> {});
                    throw new IllegalStateException();
                }
                return false;
            });
            await().until(() -> {
                lane.wake();
                pool.replaceStuckWorkers(thread -> {});
                return steps.get() > 1;
            });
        }
    }

    /** Returns once a worker is held in the lane's step. */
    private static Lane block(DecodePool pool, Semaphore gate) {
        int held = gate.getQueueLength();
        Lane lane = pool.newLane(() -> {
            gate.acquireUninterruptibly();
            return false;
        });
        lane.wake();
        await().pollInterval(Duration.ofMillis(5)).until(() -> gate.getQueueLength() > held);
        return lane;
    }

    @Test
    void lane_adoptedByAnotherPool_takesItsNextTurnThere() {
        List<String> threads = new CopyOnWriteArrayList<>();
        AtomicReference<Lane> lane = new AtomicReference<>();
        try (DecodePool first = new DecodePool("first", 1, NanoClock.SYSTEM);
                DecodePool second = new DecodePool("second", 1, NanoClock.SYSTEM)) {
            lane.set(first.newLane(() -> {
                second.adopt(lane.get());
                threads.add(Thread.currentThread().getName());
                return threads.size() < 3;
            }));
            lane.get().wake();
            await().untilAsserted(() -> assertThat(threads).containsExactly("first-1", "second-1", "second-1"));
        }
    }
}
