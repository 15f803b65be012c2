package dev.camwall.config.layout;

import dev.camwall.config.model.Layout;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the {@code layouts} list. */
public final class LayoutReader {
    private static final int MAX_LAYOUTS = 256;
    private static final Duration DEFAULT_TURN = Duration.ofSeconds(10);

    private final Known cameras;
    private final Mistakes mistakes;
    private final Names names = new Names();

    public LayoutReader(Set<String> cameraNames, Mistakes mistakes) {
        this.cameras = new Known("camera", cameraNames);
        this.mistakes = mistakes;
    }

    public List<Layout> read(Value list) {
        List<Value> entries = list.items();
        if (entries.isEmpty() || entries.size() > MAX_LAYOUTS) {
            throw list.mistake(
                    "expected from 1 to " + MAX_LAYOUTS + " layouts; without the key, all cameras share one grid");
        }
        return entries.stream()
                .flatMap(entry -> mistakes.attempt(() -> readLayout(entry)).flatMap(read -> read).stream())
                .toList();
    }

    /** Those of layouts with mistakes too, so that one mistake is reported once. */
    public Set<String> names() {
        return names.all();
    }

    private Optional<Layout> readLayout(Value entry) {
        Section keys = entry.section("name: Day");
        Optional<String> name = keys.read("name", value -> names.claim(Names.tidy(value.text()), value));
        Optional<Floor> floor = keys.read("grid", Floor::new);
        List<Value> tiles = keys.read("tiles", Value::items).orElse(List.of());
        if (!keys.refuseOtherKeys()) {
            keys.require(entry, "name", "grid");
        }
        floor.ifPresent(open -> tiles.forEach(tile -> readTile(tile, open)));
        return name.flatMap(known -> floor.map(full -> full.finish(known)));
    }

    private void readTile(Value tile, Floor floor) {
        if (!tile.isSection()) {
            Layout.Content content = mistakes.attempt(() -> Layout.Content.of(cameras.resolve(tile)))
                    .orElse(Layout.Content.EMPTY);
            floor.add(content, Optional.empty(), tile.line());
            return;
        }
        Section keys = tile.section("camera: NAME");
        long kinds = Stream.of("camera", "cycle", "role")
                .filter(key -> keys.get(key).isPresent())
                .count();
        Duration every = keys.read("every", Known::readTurn).orElse(DEFAULT_TURN);
        Optional<Value> span = keys.get("span");
        if (!keys.refuseOtherKeys() && kinds != 1) {
            mistakes.add(new Mistake(tile.line(), "a tile needs exactly one of 'camera', 'cycle' and 'role'"));
        } else if (keys.get("cycle").isEmpty()) {
            keys.get("every").ifPresent(value -> mistakes.add(value.mistake("is for a tile with 'cycle'")));
        }
        Layout.Content content = keys.read("camera", value -> Layout.Content.of(cameras.resolve(value)))
                .or(() -> keys.read(
                        "cycle", value -> new Layout.Content(Layout.Role.CAMERAS, cameras.resolveTurns(value), every)))
                .or(() -> keys.read("role", LayoutReader::readRole))
                .orElse(Layout.Content.EMPTY);
        floor.add(content, span, tile.line());
    }

    private static Layout.Content readRole(Value value) {
        return switch (value.word()) {
            case "hotspot" -> Layout.Content.HOTSPOT;
            case "alarm" -> Layout.Content.ALARM;
            case "empty" -> Layout.Content.EMPTY;
            default -> throw value.mistake("expected hotspot, alarm or empty");
        };
    }
}
