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
 */
public record OperatorConfig(
        Duration replayLength,
        long replayBytes,
        Path evidenceFolder,
        boolean clock,
        boolean kiosk,
        @Nullable Path historyFile) {
    public static final OperatorConfig DEFAULT = new OperatorConfig(
            Duration.ofSeconds(60),
            512L << 20,
            Path.of(System.getProperty("user.home"), "camwall-evidence"),
            false,
            false,
            null);

    public OperatorConfig inKiosk() {
        return new OperatorConfig(replayLength, replayBytes, evidenceFolder, clock, true, historyFile);
    }
}
