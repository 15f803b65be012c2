package dev.camwall.config.layout;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the {@code layouts} list. */
public final class LayoutReader {
    private final TileReader contents;
    private final Mistakes mistakes;
    private final Names names = new Names();

    public LayoutReader(List<CameraConfig> cameras, Set<String> floorNames, SiteMap map, Mistakes mistakes) {
        contents = new TileReader(cameras, floorNames, map, mistakes);
        this.mistakes = mistakes;
    }

    public List<Layout> read(Value list) {
        List<Value> entries = list.items();
        if (entries.isEmpty() || entries.size() > Layout.MOST_IN_A_FILE) {
            throw list.mistake("expected from 1 to " + Layout.MOST_IN_A_FILE
                    + " layouts; without the key, the wall makes its own");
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
        Optional<Grid> grid = keys.read("grid", Grid::new);
        List<Value> tiles = keys.read("tiles", Value::items).orElse(List.of());
        if (!keys.refuseOtherKeys()) {
            keys.require(entry, "name", "grid");
        }
        grid.ifPresent(open -> tiles.forEach(tile -> contents.read(tile, open)));
        return name.flatMap(known -> grid.map(full -> full.finish(known)));
    }
}
