package dev.camwall.config.model;

import java.nio.file.Path;
import java.time.Duration;

/**
 * The settings of the operator's tools.
 *
 * @param replayLength zero when there is no replay
 * @param replayBytes for all cameras together
 */
public record Desk(Duration replayLength, long replayBytes, Path evidenceFolder, boolean clock, boolean kiosk) {
    public static final Desk DEFAULT = new Desk(
            Duration.ofSeconds(60),
            512L << 20,
            Path.of(System.getProperty("user.home"), "camwall-evidence"),
            false,
            false);
}
