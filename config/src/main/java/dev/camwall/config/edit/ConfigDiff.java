package dev.camwall.config.edit;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.OperatorConfig;
import dev.camwall.config.model.UserConfig;
import dev.camwall.config.model.WallConfig;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says how one configuration differs from another, for the journal. It gives names, keys and roles, and no other value. */
public final class ConfigDiff {
    private final WallConfig before;
    private final WallConfig after;
    private final ChangeWords words = new ChangeWords();

    private ConfigDiff(WallConfig before, WallConfig after) {
        this.before = before;
        this.after = after;
    }

    /** For a change that was made with another program. */
    public static String ofEdit(WallConfig before, WallConfig after) {
        ConfigDiff diff = new ConfigDiff(before, after);
        diff.users("added", "changed");
        diff.cameras("added");
        Map<String, CameraConfig> old = byName(before.cameras(), CameraConfig::name);
        diff.words.add(
                "changed",
                "camera",
                after.cameras().stream()
                        .filter(camera -> !camera.equals(old.getOrDefault(camera.name(), camera)))
                        .map(CameraConfig::name)
                        .toList());
        diff.sections();
        return diff.words.isEmpty() ? "Changed the file" : diff.words.sentence();
    }

    static String ofRestoring(String version, WallConfig before, WallConfig after) {
        ConfigDiff diff = new ConfigDiff(before, after);
        diff.words.add("restored", "version", List.of(version));
        diff.users("brought back", "gave the earlier role, password and token to");
        diff.cameras("brought back");
        return diff.words.sentence();
    }

    private void users(String added, String changed) {
        Map<String, UserConfig> old = byName(before.users(), UserConfig::name);
        for (UserConfig user : after.users()) {
            UserConfig was = old.remove(user.name());
            if (!user.equals(was)) {
                words.add(
                        was == null ? added : changed,
                        "user",
                        List.of(user.name() + " (" + user.role().id() + ")"));
            }
        }
        words.add("removed", "user", old.keySet().stream().sorted().toList());
    }

    private void cameras(String added) {
        Map<String, CameraConfig> old = byName(before.cameras(), CameraConfig::name);
        for (CameraConfig camera : after.cameras()) {
            CameraConfig was = old.remove(camera.name());
            if (was == null) {
                words.add(added, "camera", List.of(camera.name()));
            } else if (!camera.picture().masks().containsAll(was.picture().masks())) {
                words.add("lifted masks of", "camera", List.of(camera.name()));
            }
        }
        words.add("removed", "camera", old.keySet().stream().sorted().toList());
    }

    private void sections() {
        section("http", WallConfig::http);
        section("alarms", WallConfig::alarms);
        section("mqtt", WallConfig::mqtt);
        section("map", WallConfig::map);
        section("layouts", WallConfig::listedLayouts);
        section("screens", WallConfig::screens);
        setting("history", OperatorConfig::historyKeep);
        setting("evidence", OperatorConfig::evidenceKeep);
        setting("replay", OperatorConfig::replayLength);
        setting("kiosk", OperatorConfig::kiosk);
    }

    private void setting(String key, Function<OperatorConfig, @Nullable Object> part) {
        section(key, wall -> part.apply(wall.operator()));
    }

    private void section(String key, Function<WallConfig, @Nullable Object> part) {
        if (!Objects.equals(part.apply(before), part.apply(after))) {
            words.add("changed", "", List.of(key));
        }
    }

    private static <T> Map<String, T> byName(Collection<T> items, Function<T, String> name) {
        return items.stream().collect(Collectors.toMap(name, item -> item));
    }
}
