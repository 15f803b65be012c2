package dev.camwall.config.model;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The settings of the operator's tools.
 *
 * @param replayLength zero when there is no replay
 * @param replayBytes for all cameras together
 * @param historyFile null for the usual place
 * @param evidenceKeep for automatic clips; null for ever
 * @param language null for the system's on the wall, and the browser's on the page
 */
public record OperatorConfig(
        Duration replayLength,
        long replayBytes,
        Path evidenceFolder,
        boolean clock,
        boolean kiosk,
        @Nullable Path historyFile,
        Duration historyKeep,
        @Nullable Duration evidenceKeep,
        @Nullable Language language) {
    public static final OperatorConfig DEFAULT = new OperatorConfig(
            Duration.ofSeconds(60),
            512L << 20,
            Path.of(System.getProperty("user.home"), "camwall-evidence"),
            false,
            false,
            null,
            Duration.ofDays(90),
            null,
            null);

    public OperatorConfig inKiosk() {
        return new OperatorConfig(
                replayLength,
                replayBytes,
                evidenceFolder,
                clock,
                true,
                historyFile,
                historyKeep,
                evidenceKeep,
                language);
    }
}
