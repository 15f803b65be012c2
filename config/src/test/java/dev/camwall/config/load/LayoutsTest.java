package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.config.model.Framing;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.OperatorConfig;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.Tour;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutsTest {
    private static final String CAMERAS =
            "cameras: [{name: 'Cam {n}', url: 'rtsp://nvr.example/{n}', channels: 1-5}]\n";

    @TempDir
    Path folder;

    private WallConfig load(String more) throws Exception {
        return new ConfigLoader(Map.of()).load(Files.writeString(folder.resolve("wall.yaml"), CAMERAS + more));
    }

    @ParameterizedTest
    @CsvSource({"1+5, 6, 1", "1+7, 8, 1", "3+4, 7, 3", "2+8, 10, 2", "1+12, 13, 1", "16x16, 256, 0", "3 X 2, 6, 0"})
    void grid_ofAnyKind_isCoveredOnceByItsTiles(String grid, int tiles, int large) throws Exception {
        Layout layout = load("layouts: [{name: A, grid: " + grid + ", tiles: [Cam 2]}]")
                .layouts()
                .get(0);
        List<Layout.Place> places =
                layout.tiles().stream().map(Layout.Tile::place).toList();
        assertThat(places)
                .hasSize(tiles)
                .allMatch(place -> places.stream().filter(place::overlaps).count() == 1);
        assertThat(places).filteredOn(place -> place.columns() > 1).hasSize(large);
        assertThat(places.stream()
                        .mapToInt(place -> place.columns() * place.rows())
                        .sum())
                .isEqualTo(layout.columns() * layout.rows());
        assertThat(layout.tiles().get(0).content().cameras()).containsExactly("Cam 2");
    }

    @Test
    void layouts_none_holdAllCamerasInTheSquarestGrid() throws Exception {
        Layout all = load("").layouts().get(0);
        assertThat(List.of(all.columns(), all.rows())).containsExactly(3, 2);
        assertThat(all.tiles().stream().flatMap(tile -> tile.content().cameras().stream()))
                .containsExactly("Cam 1", "Cam 2", "Cam 3", "Cam 4", "Cam 5");
    }

    @Test
    void screens_withAndWithoutALayout_tourOnlyWithout() throws Exception {
        Tour tour = new Tour(List.of("B", "A"), Duration.ofSeconds(5));
        assertThat(
                        load("layouts: [{name: A, grid: 1x1}, {name: B, grid: 1x1}]\ntour: {layouts: [B, A], every: 5s}\nscreens: [{monitor: 2}, {monitor: HDMI-1, layout: A}]")
                                .screens())
                .containsExactly(new ScreenConfig("2", "B", tour, true), new ScreenConfig("HDMI-1", "A", tour, false));
    }

    @Test
    void deskAndFraming_given_areRead() throws Exception {
        WallConfig wall = load(
                "defaults: {rotate: -90, mirror: yes, fit: Cover, crop: {x: 0.25}}\nreplay: {length: 2m, memory: 1.5 GB}\nevidence: {folder: clips}\nclock: true");
        assertThat(wall.operator())
                .isEqualTo(new OperatorConfig(
                        Duration.ofMinutes(2),
                        3L << 29,
                        folder.resolve("clips"),
                        true,
                        false,
                        null,
                        Duration.ofDays(90),
                        null,
                        null));
        assertThat(wall.cameras().get(0).framing())
                .isEqualTo(new Framing(0, Fit.COVER, 270, true, new Region(0.25, 0, 0.75, 1), null));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "2x2 | Cam 1;Cma 2 | wall.yaml:7: | did you mean 'Cam 2'",
                "1x1 | Cam 1;Cam 2 | wall.yaml:7: | no room",
                "2x2 | Cam 1;{camera: Cam 2, span: 2x1} | wall.yaml:7: | overflows",
                "3x2 | Cam 1;{camera: Cam 2, span: 2x2};{camera: Cam 3, span: 2x1} | wall.yaml:8: | overlaps the tile on line 7",
                "17x1 | Cam 1 | wall.yaml:4: | 16x16",
                "2x2 | {cycle: [Cam 1]} | wall.yaml:6: | at least two",
                "2x2 | {camera: Cam 1, role: empty} | wall.yaml:6: | exactly one"
            })
    void tiles_withAMistake_areRefusedByLine(String grid, String tiles, String place, String cause) {
        assertThatThrownBy(() -> load("layouts:\n  - name: A\n    grid: " + grid + "\n    tiles:\n      - "
                        + tiles.replace(";", "\n      - ")))
                .isInstanceOf(ConfigException.class)
                .hasMessageContainingAll(place, cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tour: {layouts: [Day, Night]} | unknown layout",
                "screens: [{monitor: 1}, {monitor: 1}] | has it already",
                "screens: [{monitor: 0}] | from 1 to 99",
                "replay: {memory: 512} | 512MiB",
                "replay: {length: 1h} | from 0s to 10m",
                "defaults: {rotate: 45} | 90, 180 or 270",
                "defaults: {crop: {x: 100}} | from 0 to 1"
            })
    void setting_thatCannotWork_isRefused(String line, String cause) {
        assertThatThrownBy(() -> load(line)).hasMessageContainingAll("wall.yaml:2:", cause);
    }
}
