package dev.camwall.config.model;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One camera, with defaults applied and its channel number filled in. */
public record CameraConfig(
        String name, StreamUrl url, @Nullable Login login, Duration staleAfter) {
    public CameraConfig withName(String other) {
        return new CameraConfig(other, url, login, staleAfter);
    }
}
