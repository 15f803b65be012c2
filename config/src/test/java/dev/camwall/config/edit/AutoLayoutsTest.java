package dev.camwall.config.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class AutoLayoutsTest {
    private static final String GROUPS = """
            cameras:
              - {name: Loose, url: "rtsp://a.example/"}
              - {name: "Shop {n}", url: "rtsp://nvr.example/{n}", channels: 1-51, group: Shop}
              - {name: Dock, url: "rtsp://b.example/", group: Warehouse/Outside}
              - {name: Till, url: "rtsp://c.example/", group: Shop (2)}
            """;

    private static WallConfig wall(String text) {
        return Edits.config(Edits.file(text));
    }

    private static List<String> camerasOf(Layout layout) {
        return layout.contents().stream()
                .flatMap(content -> content.cameras().stream())
                .toList();
    }

    @Test
    void groups_withNoLayouts_haveEvenPagesOfUniqueNamesThatShowEachCameraOnce() {
        WallConfig wall = wall(GROUPS + "tour:\n");

        assertThat(wall.layouts().stream()
                        .map(each -> each.name() + ": " + camerasOf(each).size()))
                .containsExactly(
                        "Shop: 17",
                        "Shop (3): 17",
                        "Shop (4): 17",
                        "Warehouse/Outside: 1",
                        "Shop (2): 1",
                        "Other cameras: 1");
        assertThat(wall.layouts().stream().flatMap(layout -> camerasOf(layout).stream()))
                .containsExactlyInAnyOrderElementsOf(
                        wall.cameras().stream().map(CameraConfig::name).toList());
        assertThat(wall.screens().get(0).tour().layouts()).hasSize(6);
    }

    @Test
    void cameras_withNoGroups_keepOneGridHoweverMany() {
        List<Layout> layouts = wall(GROUPS.replaceAll(", group: [^}]*", "")).layouts();

        assertThat(layouts).extracting(Layout::name).containsExactly("All cameras");
        assertThat(layouts.get(0).tiles()).hasSize(54);
    }

    @Test
    void listedLayouts_standAlone_orWithAutoLayoutsReplaceTheirNamesakesAndFollow() {
        String listed = GROUPS + "layouts: [{name: Mine, grid: 1x1}, {name: Shop, grid: 1x1, tiles: [Dock]}]\n";

        assertThat(wall(listed).layouts()).extracting(Layout::name).containsExactly("Mine", "Shop");
        List<Layout> both = wall(listed + "auto_layouts: true\n").layouts();
        assertThat(camerasOf(both.get(0))).containsExactly("Dock");
        assertThat(both).hasSize(7).last().extracting(Layout::name).isEqualTo("Mine");
        assertThat(Edits.anyFile(Path.of("unused"), GROUPS + "auto_layouts: false\n")
                        .broken()
                        .orElseThrow())
                .contains("cannot be false in a file with no 'layouts'");
    }

    @Test
    void hostsCameras_withGroups_takeTheScreenOffTheGridThatHasGone() {
        WallConfig plain = wall("cameras: [{name: Own, url: 'rtsp://d.example/'}]");

        WallConfig grown = plain.plus(wall(GROUPS).cameras());

        assertThat(grown.screens().get(0).layout()).isEqualTo("Shop");
        assertThat(camerasOf(grown.layout("Other cameras").orElseThrow())).containsExactly("Own", "Loose");
    }

    @Test
    void firstListedLayout_takesGroupsOutOfScreensAndTour_unlessAutoLayoutsKeepsThem() {
        WallFile file = Edits.file(GROUPS + "tour: {layouts: [Shop, Other cameras]}\nscreens: [{layout: Shop}]\n");

        WallConfig alone = Edits.config(Edits.merged(file, "{layouts: [{name: Mine, grid: 1x1}]}"));
        WallFile kept = Edits.merged(file, "{layouts: [{name: Mine, grid: 1x1}], auto_layouts: true}");

        assertThat(alone.screens()).containsExactly(new ScreenConfig(null, "Mine", null, false));
        assertThat(Edits.config(kept).screens()).isEqualTo(Edits.config(file).screens());
        assertThat(Edits.config(Edits.merged(kept, "{auto_layouts: false}")).screens())
                .isEqualTo(alone.screens());
    }

    @Test
    void group_thatLosesItsLastCamera_leavesScreensAndTour_butAMisspeltNameIsStillRefused() {
        WallFile file = Edits.file(
                GROUPS
                        + "tour: {layouts: [Shop, Warehouse/Outside, Other cameras]}\nscreens: [{layout: Warehouse/Outside}]\n");

        WallConfig regrouped = Edits.config(Edits.changed(file, "{Dock: {group: Shop}}"));

        assertThat(regrouped.screens().get(0).layout()).isEqualTo("Shop");
        assertThat(regrouped.screens().get(0).tour().layouts()).containsExactly("Shop", "Other cameras");
        assertThat(Edits.refusal(() -> Edits.merged(file, "{screens: [{layout: Shpo}]}")))
                .contains("Shop");
    }

    @Test
    void shape_ofEachPreset_isWhatTheFileReads() {
        for (GridShape preset : GridShape.PRESETS) {
            Layout read = wall(GROUPS + "layouts: [{name: A, grid: " + preset.name() + "}]")
                    .layouts()
                    .get(0);

            assertThat(preset.filled("A", List.of())).isEqualTo(read);
            assertThat(GridShape.of(read)).isEqualTo(preset);
        }
    }
}
