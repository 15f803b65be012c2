package dev.camwall.decoder.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DecodePoolTest {
    @Test
    void wake_fromManyThreads_losesNoWorkAndNeverOverlapsSteps() {
        AtomicInteger waiting = new AtomicInteger();
        AtomicInteger running = new AtomicInteger();
        AtomicBoolean overlapped = new AtomicBoolean();
        try (DecodePool pool = new DecodePool(4)) {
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
        try (DecodePool pool = new DecodePool(1)) {
            pool.newLane(() -> true).wake();
            pool.newLane(() -> served.getAndSet(true)).wake();
            await().untilTrue(served);
        }
    }
}
