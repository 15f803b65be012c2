package dev.camwall.client.cli;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells systemd that the wall is up, and then that Java still runs. The wall's own watchdog sees a stuck thread, logs
 * its stack and lets the cameras go, but it cannot see the whole process freeze. Main thread.
 */
final class Heartbeat implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);
    private static final int BEATS_IN_A_LIMIT = 4;

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-heartbeat", true));

    /** Does nothing unless a service manager listens. */
    void start() {
        if (!Systemd.isListening()) {
            return;
        }
        try {
            Systemd systemd = new Systemd();
            if (!systemd.tell("READY=1")) {
                LOG.warn("Cannot tell systemd that the wall is up, as NOTIFY_SOCKET takes no message");
            }
            systemd.watchdogLimit().ifPresent(limit -> beat(systemd, limit.dividedBy(BEATS_IN_A_LIMIT)));
        } catch (UnsatisfiedLinkError missing) {
            LOG.warn("Cannot tell systemd that the wall is up: {}", missing.getMessage());
        }
    }

    private void beat(Systemd systemd, Duration pause) {
        var unused = timer.scheduleWithFixedDelay(
                () -> systemd.tell("WATCHDOG=1"), 0, pause.toNanos(), TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
