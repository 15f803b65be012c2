package dev.camwall.client.wall;

import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.TestClock;
import dev.camwall.client.journal.Troubles;
import dev.camwall.media.base.Progress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThreadMonitorTest {
    private final TestClock clock = new TestClock();
    private final ThreadMonitor threads = new ThreadMonitor(clock);
    private final List<ThreadMonitor.Stop> stops = new ArrayList<>();
    private final Queue<Runnable> halted = new ArrayDeque<>();
    private boolean runs = true;

    private void watch(Duty duty) {
        threads.watch(duty, Progress.ofEcho(task -> {
            if (runs) {
                task.run();
            } else {
                halted.add(task);
            }
        }));
    }

    private void resume() {
        runs = true;
        assertThat(halted).hasSize(1);
        halted.remove().run();
    }

    /** At the pace of an idle wall, which is the slowest. */
    private void tick(int millis) {
        for (int passed = 0; passed < millis; passed += 200) {
            clock.pass(Duration.ofMillis(200));
            threads.check(clock.nanos()).ifPresent(stops::add);
        }
    }

    @ParameterizedTest
    @EnumSource(Duty.class)
    void thread_halted_stopsTheWallWithinThreeSecondsOrIsNamed(Duty duty) {
        watch(duty);
        tick(10_200);
        assertThat(threads.isRunning() && !threads.lags(clock.nanos())).isTrue();

        runs = false;
        tick(3000);
        assertThat(threads.isRunning()).isEqualTo(!duty.vital);
        tick(14_000);
        assertThat(threads.troubles().lines()).isEqualTo(duty.vital ? List.of() : List.of(duty.words));

        resume();
        tick(1000);
        assertThat(threads.isRunning()).isTrue();
        assertThat(threads.troubles().lines()).isEmpty();
        assertThat(stops)
                .hasSize(duty.vital ? 1 : 0)
                .allMatch(stop -> stop.cause().contains(duty.words));
    }

    @Test
    void process_paused_expiresByItselfAndBlamesNoThread() {
        watch(Duty.NETWORK);
        watch(Duty.HTTP);
        tick(1000);

        clock.pass(Duration.ofSeconds(25));
        assertThat(threads.isRunning()).isFalse();
        tick(1000);

        assertThat(threads.isRunning()).isTrue();
        assertThat(threads.troubles().lines()).isEmpty();
        assertThat(stops).singleElement().satisfies(stop -> {
            assertThat(stop.cause()).isEqualTo("paused");
            assertThat(stop.toNanos() - stop.fromNanos()).isBetween(25 * SECOND, 26 * SECOND);
        });
    }

    @Test
    void bug_thatStopsHappening_isShownForAWhile() {
        assertThat(threads.troubles().guard("a test", () -> {
                    throw new StackOverflowError();
                }))
                .isFalse();

        assertThat(threads.troubles().lines()).containsExactly("Internal error in a test; the log has the cause");
        clock.pass(Duration.ofNanos(Troubles.SHOWN_NANOS));
        assertThat(threads.troubles().lines()).isEmpty();
    }
}
