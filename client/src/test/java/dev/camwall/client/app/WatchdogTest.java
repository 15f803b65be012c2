package dev.camwall.client.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class WatchdogTest implements Watchdog.Listener {
    private final List<String> events = new CopyOnWriteArrayList<>();
    private final Semaphore log = new Semaphore(1);
    private long progress;

    private final Watchdog watchdog = new Watchdog(() -> progress, this);

    private void check(int times, int progressEach) {
        for (int i = 0; i < times; i++) {
            progress += progressEach;
            watchdog.check();
        }
    }

    private void awaitEvents(String... expected) {
        await().untilAsserted(() -> assertThat(events).containsExactlyInAnyOrder(expected));
    }

    @Test
    void wall_thatSticksAndComesBack_isToldOfOnce() {
        check(100, 1);
        check(Watchdog.STUCK_CHECKS - 1, 0);
        check(1, 1);
        check(20, 0);
        check(100, 1);
        awaitEvents("stuck", "recovered");
    }

    @Test
    void wall_thatComesBackWhileItsStopIsBeingLogged_isToldOfInThatOrder() {
        log.acquireUninterruptibly();
        check(Watchdog.STUCK_CHECKS, 0);
        check(1, 1);
        await().pollInterval(Duration.ofMillis(10))
                .during(Duration.ofMillis(50))
                .until(events::isEmpty);
        log.release();

        awaitEvents("stuck", "recovered");
        assertThat(events).containsExactly("stuck", "recovered");
    }

    @Test
    void wall_stuckWithItsLog_isStillEnded() {
        log.acquireUninterruptibly();
        check(Watchdog.HALT_CHECKS, 0);
        awaitEvents("give up", "halt");
        log.release();
    }

    @Override
    public void onStuck() {
        log.acquireUninterruptibly();
        events.add("stuck");
    }

    @Override
    public void onRecovered() {
        events.add("recovered");
    }

    @Override
    public void onGiveUp() {
        events.add("give up");
    }

    @Override
    public void onStillRunning() {
        events.add("halt");
    }
}
