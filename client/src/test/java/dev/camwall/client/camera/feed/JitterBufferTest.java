package dev.camwall.client.camera.feed;

import static dev.camwall.client.Units.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Units;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class JitterBufferTest {
    private record Release(long atMillis, long ageMillis) {}

    private final List<Release> released = new ArrayList<>();
    private final TreeMap<Long, Runnable> timers = new TreeMap<>();
    private long nanos;
    private int open;

    private JitterBuffer jitterBuffer(long bufferMillis) {
        return new JitterBuffer(
                bufferMillis * MILLI, () -> nanos, (wait, task) -> timers.put(nanos + wait, task), (unit, stamp) -> {
                    released.add(new Release(nanos / MILLI, stamp.ageNanos(nanos) / MILLI));
                    unit.close();
                });
    }

    @Test
    void offer_aBurst_goesOnAtTheCamerasPaceWithItsTrueAge() {
        JitterBuffer jitterBuffer = jitterBuffer(500);
        for (int delayMillis : new int[] {600, 400, 200, 0}) {
            offer(jitterBuffer, delayMillis, 1);
        }
        while (!timers.isEmpty()) {
            nanos = timers.firstKey();
            timers.pollFirstEntry().getValue().run();
        }

        assertThat(released)
                .containsExactly(
                        new Release(0, 600), new Release(100, 500), new Release(300, 500), new Release(500, 500));
    }

    @Test
    void offer_withNoBuffer_goesOnAtOnceWithNoTimer() {
        offer(jitterBuffer(0), 70, 1);

        assertThat(released).containsExactly(new Release(0, 70));
        assertThat(timers).isEmpty();
    }

    @Test
    void offer_pastTheMemoryLimit_sendsTheOldestOnEarlyAndClearFreesTheRest() {
        JitterBuffer jitterBuffer = jitterBuffer(500);
        for (long bytes = 0; bytes <= JitterBuffer.MAX_BYTES; bytes += 1 << 20) {
            offer(jitterBuffer, 0, 1 << 20);
        }
        jitterBuffer.clear();

        assertThat(released).hasSize(1);
        assertThat(open).isZero();
    }

    private void offer(JitterBuffer jitterBuffer, long delayMillis, int size) {
        open++;
        jitterBuffer.offer(
                Units.of(Role.KEY, 0, nanos, size, false, () -> open--), new Stamp(0, nanos, delayMillis * MILLI));
    }
}
