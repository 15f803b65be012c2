package dev.camwall.client.camera.ptz;

import dev.camwall.config.yaml.Names;
import dev.camwall.media.control.PanTiltZoom.Preset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A camera's presets, under names that people and programs can tell apart. A camera's own may be blank or alike. */
final class Presets {
    private static final int MOST_CHARACTERS = 80;

    private final List<Preset> given;
    private final Map<String, Preset> byName = new LinkedHashMap<>();
    private final List<String> names;

    Presets(List<Preset> given) {
        this.given = given;
        for (Preset preset : given) {
            String own = tidy(preset.name());
            String base = own.isEmpty() ? tidy("Preset " + preset.token()) : own;
            String name = base;
            for (int twin = 2; byName.containsKey(name); twin++) {
                name = base + " (" + twin + ")";
            }
            byName.put(name, preset);
        }
        names = List.copyOf(byName.keySet());
    }

    private static String tidy(String text) {
        return Names.cut(Names.tidy(Names.oneLine(text)), MOST_CHARACTERS).strip();
    }

    boolean areOf(List<Preset> others) {
        return given.equals(others);
    }

    /** In the camera's order. */
    List<String> names() {
        return names;
    }

    Optional<Preset> named(String name) {
        return Optional.ofNullable(byName.get(Names.tidy(name)));
    }
}
