package dev.camwall.config.layout;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.site.FisheyeReader;
import dev.camwall.config.yaml.Known;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.presentation.ViewAngle;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads what one tile of a layout shows. */
final class TileReader {
    private static final Duration DEFAULT_TURN = Duration.ofSeconds(10);

    private enum Role {
        HOTSPOT,
        ALARM,
        ACTIVITY,
        MAP,
        EMPTY
    }

    private final Map<String, CameraConfig> byName = new LinkedHashMap<>();
    private final Known cameras = new Known("camera", byName.keySet());
    private final Known floors;
    private final SiteMap map;
    private final Mistakes mistakes;

    TileReader(List<CameraConfig> all, Set<String> floorNames, SiteMap map, Mistakes mistakes) {
        this.map = map;
        all.forEach(camera -> byName.put(camera.name(), camera));
        floors = new Known("floor", floorNames);
        this.mistakes = mistakes;
    }

    void read(Value tile, Grid grid) {
        if (!tile.isSection()) {
            Layout.Content content = mistakes.attempt(() -> Layout.Content.of(cameras.resolve(tile)))
                    .orElse(Layout.Content.EMPTY);
            grid.add(content, Optional.empty(), tile.line());
            return;
        }
        Section keys = tile.section("camera: NAME");
        long kinds = Stream.of("camera", "cycle", "role")
                .filter(key -> keys.get(key).isPresent())
                .count();
        Duration every = keys.read("every", Turns::readLength).orElse(DEFAULT_TURN);
        Optional<Value> span = keys.get("span");
        Stream.of("view", "floor").forEach(keys::get);
        if (!keys.refuseOtherKeys() && kinds != 1) {
            mistakes.add(new Mistake(tile.line(), "a tile needs exactly one of 'camera', 'cycle' and 'role'"));
        } else if (keys.get("cycle").isEmpty()) {
            refuse(keys, "every", "is for a tile with 'cycle'");
        }
        Optional<Layout.Content> content = keys.read("camera", value -> readCamera(value, keys))
                .or(() -> keys.read("cycle", value -> Layout.Content.cycle(Turns.read(value, cameras), every)))
                .or(() -> keys.read("role", value -> readRole(value, keys)));
        if (content.filter(known -> known.role() != Layout.Role.MAP).isPresent()) {
            refuse(keys, "floor", "is for a tile with 'role: map'");
            if (keys.get("camera").isEmpty()) {
                refuse(keys, "view", "is for a tile with one fisheye 'camera', or with 'role: map'");
            }
        }
        grid.add(content.orElse(Layout.Content.EMPTY), span, tile.line());
    }

    private void refuse(Section keys, String key, String cause) {
        keys.get(key).ifPresent(value -> mistakes.add(value.mistake(cause)));
    }

    private Layout.Content readCamera(Value value, Section keys) {
        String name = cameras.resolve(value);
        Fisheye fisheye = Objects.requireNonNull(byName.get(name)).framing().fisheye();
        if (fisheye == null) {
            refuse(keys, "view", "is for a camera that has a 'fisheye' key");
            return Layout.Content.of(name);
        }
        return Layout.Content.of(
                name,
                keys.read("view", view -> FisheyeReader.readView(view, fisheye.lens()))
                        .orElse(null));
    }

    private Layout.Content readRole(Value value, Section keys) {
        return switch (Scalars.oneOf(value, Role.values())) {
            case HOTSPOT -> Layout.Content.HOTSPOT;
            case ALARM -> Layout.Content.ALARM;
            case ACTIVITY -> Layout.Content.ACTIVITY;
            case EMPTY -> Layout.Content.EMPTY;
            case MAP -> readMap(value, keys);
        };
    }

    private Layout.Content readMap(Value role, Section keys) {
        String first = floors.names().stream()
                .findFirst()
                .orElseThrow(() -> role.mistake("a map tile needs 'map' with a floor, at the top level of the file"));
        String floor = keys.read("floor", floors::resolve).orElse(first);
        return Layout.Content.of(new SiteMap.View(
                floor,
                keys.read("view", view -> Scalars.oneOf(view, ViewAngle.values()))
                        .orElse(map.usualAngleOf(floor))));
    }
}
