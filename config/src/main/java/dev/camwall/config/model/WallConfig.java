package dev.camwall.config.model;

import java.util.List;

/** Everything that one configuration says. Cameras are in file order, and their names are unique. */
public record WallConfig(HttpConfig http, List<CameraConfig> cameras) {
    public WallConfig {
        cameras = List.copyOf(cameras);
    }
}
