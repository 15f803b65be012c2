package dev.camwall.config.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one configuration says. Cameras and layouts are in file order, and their names are unique. There is
 * at least one layout and one screen.
 */
public record WallConfig(
        HttpConfig http,
        List<UserConfig> users,
        List<CameraConfig> cameras,
        List<Layout> layouts,
        List<ScreenConfig> screens,
        SiteMap map,
        OperatorConfig operator,
        AlarmConfig alarms,
        @Nullable MqttConfig mqtt) {
    /** The name of the layout that a file without any gets. */
    public static final String ALL_CAMERAS = "All cameras";

    public static final int MAX_CAMERAS = 1024;

    public WallConfig {
        users = List.copyOf(users);
        cameras = List.copyOf(cameras);
        layouts = List.copyOf(layouts);
        screens = List.copyOf(screens);
    }

    /** With these cameras after its own. The grid of all cameras grows, and layouts from the file stay as they are. */
    public WallConfig plus(List<CameraConfig> more) {
        List<CameraConfig> all = Stream.concat(cameras.stream(), more.stream()).toList();
        return new WallConfig(
                http,
                users,
                all,
                layouts.equals(oneGridOf(cameras)) ? oneGridOf(all) : layouts,
                screens,
                map,
                operator,
                alarms,
                mqtt);
    }

    /** They have the names of its own. */
    public WallConfig withCameras(List<CameraConfig> changed) {
        return new WallConfig(http, users, changed, layouts, screens, map, operator, alarms, mqtt);
    }

    /** The layouts of a file that has none. */
    public static List<Layout> oneGridOf(List<CameraConfig> cameras) {
        return List.of(Layout.holding(
                ALL_CAMERAS, cameras.stream().map(CameraConfig::name).toList()));
    }
}
