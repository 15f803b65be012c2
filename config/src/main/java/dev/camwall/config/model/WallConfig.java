package dev.camwall.config.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one configuration says. Cameras and layouts are in file order, and their names are unique. There is
 * at least one layout and one screen.
 */
public record WallConfig(
        HttpConfig http,
        List<CameraConfig> cameras,
        List<Layout> layouts,
        List<ScreenConfig> screens,
        SiteMap map,
        Desk desk,
        AlarmConfig alarms,
        @Nullable MqttConfig mqtt) {
    /** The name of the layout that a file without any gets. */
    public static final String ALL_CAMERAS = "All cameras";

    public WallConfig {
        cameras = List.copyOf(cameras);
        layouts = List.copyOf(layouts);
        screens = List.copyOf(screens);
    }
}
