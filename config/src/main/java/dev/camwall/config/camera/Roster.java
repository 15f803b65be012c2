package dev.camwall.config.camera;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The cameras so far, within the limit and uniquely named. Default names are given last, around the chosen ones. */
final class Roster {

    /** Each takes the names in use, adds its own, and gives the camera. */
    private final List<Function<Set<String>, CameraConfig>> cameras = new ArrayList<>();

    private final Names names = new Names();
    private int reserved;

    /** Counts cameras before any work is spent on them. The mistake that this throws ends the load. */
    void reserve(int count, int line) {
        reserved += count;
        if (reserved > WallConfig.MAX_CAMERAS) {
            throw new Mistake(line, "more than the limit of " + WallConfig.MAX_CAMERAS + " cameras");
        }
    }

    /** Returns the name, now taken, or throws a mistake at {@code source}. */
    String claim(String name, Value source) {
        return names.claim(name, source);
    }

    void addNamed(CameraConfig camera) {
        cameras.add(taken -> camera);
    }

    /** It will get its {@link DefaultName}. */
    void addUnnamed(String channel, UnnamedCamera camera) {
        cameras.add(taken -> {
            String name = DefaultName.of(camera.url(), channel, taken);
            taken.add(name);
            return camera.named(name);
        });
    }

    List<CameraConfig> cameras() {
        Set<String> taken = new HashSet<>(names.all());
        return cameras.stream().map(camera -> camera.apply(taken)).toList();
    }
}
