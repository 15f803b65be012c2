package dev.camwall.config.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one configuration says. Cameras and layouts are in file order, and their names are unique. There is
 * at least one layout and one screen.
 *
 * @param autoLayouts whether the layouts begin with {@link AutoLayouts}
 */
public record WallConfig(
        HttpConfig http,
        List<UserConfig> users,
        List<CameraConfig> cameras,
        List<Layout> layouts,
        boolean autoLayouts,
        List<ScreenConfig> screens,
        SiteMap map,
        OperatorConfig operator,
        AlarmConfig alarms,
        @Nullable MqttConfig mqtt) {
    /** The name of the layout that a file without layouts or groups gets. */
    public static final String ALL_CAMERAS = "All cameras";

    public static final int MAX_CAMERAS = 1024;

    public WallConfig {
        users = List.copyOf(users);
        cameras = List.copyOf(cameras);
        layouts = List.copyOf(layouts);
        screens = List.copyOf(screens);
    }

    /** With these cameras after its own. The automatic layouts grow, and layouts from the file stay as they are. */
    public WallConfig plus(List<CameraConfig> more) {
        List<CameraConfig> all = Stream.concat(cameras.stream(), more.stream()).toList();

        List<Layout> grown = autoLayouts ? AutoLayouts.before(listedLayouts(), all) : layouts;
        List<ScreenConfig> following = screens.stream()
                .map(screen -> screen.following(namesOf(layouts), namesOf(grown)))
                .toList();
        return new WallConfig(http, users, all, grown, autoLayouts, following, map, operator, alarms, mqtt);
    }

    /** Without the automatic ones. */
    public List<Layout> listedLayouts() {
        List<Layout> listed = new ArrayList<>(layouts);
        listed.removeAll(AutoLayouts.of(cameras));
        return listed;
    }

    private static List<String> namesOf(List<Layout> layouts) {
        return layouts.stream().map(Layout::name).toList();
    }

    /** They have the names of its own. */
    public WallConfig withCameras(List<CameraConfig> changed) {
        return new WallConfig(http, users, changed, layouts, autoLayouts, screens, map, operator, alarms, mqtt);
    }

    public Optional<Layout> layout(String name) {
        return layouts.stream().filter(layout -> layout.name().equals(name)).findFirst();
    }
}
