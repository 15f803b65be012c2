package dev.camwall.client.wall;

import dev.camwall.media.base.NanoClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * How long the computer has slept. Linux stops the steady clock meanwhile, so a sleep looks like a step of the calendar,
 * but its uptime goes on. Where there is no such file, it has never slept. One thread.
 */
public final class SleepMeter {
    private static final Duration PRECISION = Duration.ofSeconds(1);

    private final NanoClock clock;
    private final Path uptime;
    private Optional<Duration> lead;

    public SleepMeter(NanoClock clock) {
        this(clock, Path.of("/proc/uptime"));
    }

    public SleepMeter(NanoClock clock, Path uptime) {
        this.clock = clock;
        this.uptime = uptime;
        lead = readLead();
    }

    /** Since the last call. */
    public Duration slept() {
        Optional<Duration> before = lead;
        lead = readLead();
        return before.flatMap(then -> lead.map(now -> now.minus(then)))
                .filter(gained -> gained.compareTo(PRECISION) >= 0)
                .orElse(Duration.ZERO);
    }

    private Optional<Duration> readLead() {
        try {
            double seconds = Double.parseDouble(Files.readString(uptime).split(" ", 2)[0]);
            return Optional.of(Duration.ofMillis(Math.round(seconds * 1000)).minusNanos(clock.nanos()));
        } catch (IOException | NumberFormatException otherSystem) {
            return Optional.empty();
        }
    }
}
