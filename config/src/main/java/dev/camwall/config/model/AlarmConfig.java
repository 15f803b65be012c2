package dev.camwall.config.model;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How alarms behave.
 *
 * @param enlarge whether the first alarm fills the first screen
 * @param timeout zero for none
 * @param offlineAfter null if a camera that is down raises none
 */
public record AlarmConfig(
        boolean enlarge,
        boolean chime,
        Duration timeout,
        Duration snooze,
        Hours armed,
        @Nullable Duration offlineAfter,
        @Nullable Clip clip) {
    public static final int MAX_PRIORITY = 100;
    public static final AlarmConfig DEFAULT =
            new AlarmConfig(false, true, Duration.ofMinutes(5), Duration.ofMinutes(10), Hours.ALWAYS, null, null);

    /** What is saved around each alarm. */
    public record Clip(Duration before, Duration after) {}
}
