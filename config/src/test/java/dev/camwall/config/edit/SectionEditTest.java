package dev.camwall.config.edit;

import static dev.camwall.config.edit.Edits.anyFile;
import static dev.camwall.config.edit.Edits.config;
import static dev.camwall.config.edit.Edits.file;
import static dev.camwall.config.edit.Edits.keys;
import static dev.camwall.config.edit.Edits.merged;
import static dev.camwall.config.edit.Edits.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SectionEditTest {
    private static final String SITE = """
            cameras: [{name: Gate, url: "rtsp://gate.example/live"}]
            layouts:
              - {name: Day, grid: 1x1, tiles: [Gate]}   # usual
              - {name: Night, grid: 1x1, tiles: [Gate]}
              - {name: Plan, grid: 1x1, tiles: [{role: map, floor: Ground}]}
            tour: {layouts: [Day, Night], every: 20s}
            screens:
              - {monitor: 1, layout: Day}
              - {monitor: 2, tour: {layouts: [Day, Night, Plan]}}
            map:
              floors:
                - {name: Ground, file: drawn/by-hand.png, width: 40}
            """;

    @Test
    void rename_ofALayout_followsIntoToursAndScreens() {
        WallFile renamed = merged(file(SITE), """
                layouts:
                  - {name: Noon, was: Day, grid: 1x1, tiles: [Gate]}
                  - {name: Night, grid: 1x1, tiles: [Gate]}
                  - {name: Plan, grid: 1x1, tiles: [{role: map, floor: Ground}]}
                """);

        assertThat(renamed.text()).isEqualTo(SITE.replace("Day", "Noon"));
    }

    @Test
    void rename_ofALayoutThatChangesToo_keepsItsComment() {
        WallFile renamed = merged(file(SITE), """
                layouts:
                  - {name: Noon, was: Day, grid: 1x1, tiles: [{role: empty}]}
                  - {name: Night, grid: 1x1, tiles: [Gate]}
                  - {name: Plan, grid: 1x1, tiles: [{role: map, floor: Ground}]}
                """);

        assertThat(renamed.text())
                .isEqualTo(SITE.replace("Day", "Noon").replace("[Gate]}   #", "[{role: empty}]}   #"));
    }

    @Test
    void rename_ofFloorsToEachOtherOrOverOneThatGoes_keepsEachOnesFile() {
        WallFile two = file(SITE + "    - {name: Roof, file: drawn/roof.png, width: 9}\n");
        String ground = "{name: Roof, was: Ground, plan: {hidden: file}, width: 40}";
        String roof = "{name: Ground, was: Roof, plan: {hidden: file}, width: 9}";

        assertThat(merged(two, "map: {floors: [" + ground + ", " + roof + "]}").text())
                .contains("floor: Roof", "Roof, file: drawn/by-hand.png", "Ground, file: drawn/roof.png");
        assertThat(merged(two, "map: {floors: [" + roof + "]}").text())
                .contains("[{role: empty}]", "Ground, file: drawn/roof.png")
                .doesNotContain("by-hand");
    }

    @Test
    void tour_thatIsABareKey_showsAndCanBeRemoved() {
        WallFile bare = file(SITE.replace(" {layouts: [Day, Night], every: 20s}", ""));

        assertThat(bare.settings()).containsEntry("tour", Map.of());
        assertThat(merged(bare, "tour: null").text()).doesNotContain("\ntour:");
        assertThat(merged(bare, "tour: {every: 9s}").settings()).containsAllEntriesOf(keys("tour: {every: 9s}"));
    }

    @Test
    void remove_ofALayout_leavesToursAndScreens() {
        WallFile fewer = merged(
                file(SITE),
                "layouts: [{name: Night, grid: 1x1, tiles: [Gate]}, {name: Plan, grid: 1x1, tiles: [Gate]}]");

        assertThat(fewer.settings())
                .doesNotContainKey("tour")
                .containsAllEntriesOf(keys("screens: [{monitor: 1}, {monitor: 2, tour: {layouts: [Night, Plan]}}]"));
        assertThat(config(merged(fewer, "layouts: null")).layouts()).hasSize(1);
    }

    @Test
    void rename_ofAFloor_followsIntoTilesAndKeepsItsFile() {
        WallFile renamed =
                merged(file(SITE), "map: {floors: [{name: 'Cellar ', was: Ground, plan: {hidden: file}, width: 40}]}");

        assertThat(renamed.text()).isEqualTo(SITE.replace("Ground", "Cellar"));
    }

    @Test
    void marker_movedWhileTheOneAboveIsTakenOff_keepsItsOwnComment() {
        String site = """
                cameras: [{name: Gate, url: 'pattern:bars'}, {name: Dock, url: 'pattern:bars'}]
                map:
                  floors:
                    - name: Ground
                      file: drawn/by-hand.png
                      cameras:
                        - {camera: Gate, at: [1, 1]}  # On the pole
                        - {camera: Dock, at: [2, 2]}  # Under the roof
                """;
        String moved = "map: {floors: [{name: Ground, plan: {hidden: file}, cameras: [{camera: Dock, at: [3, 2]}]}]}";

        assertThat(merged(file(site), moved).text())
                .isEqualTo(site.replaceFirst(".*On the pole\n", "").replace("[2, 2]", "[3, 2]"));
    }

    @Test
    void remove_ofTheMap_emptiesItsTiles() {
        assertThat(merged(file(SITE), "map: null").text()).contains("tiles: [{role: empty}]");
    }

    @Test
    void floor_withAnUploadedPlan_namesItsFile() {
        assertThat(merged(file(SITE), "map: {floors: [{name: Ground, plan: new.png, width: 40}]}")
                        .text())
                .isEqualTo(SITE.replace("drawn/by-hand.png", "plans/new.png"));
    }

    @Test
    void merge_ofOneKey_keepsTheOthersAndSaysWhich() {
        WallEdit.Edited edited =
                file(SITE).edit().merge(keys("tour: {every: 1m}")).finish();

        assertThat(edited.file().text().replace("'", "")).isEqualTo(SITE.replace("20s", "1m"));
        assertThat(edited.change()).isEqualTo("Changed tour");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "alarms: {timeout: soon}|alarms > timeout: ",
                "alarms: {armed: [Mon-Fri 08:00-18:00, never]}|alarms > armed",
                "mqtt: {url: 'mqtt://b.example', rules: [{topic: a, camera: Gate}, {topic: b, camera: Gaet}]}|mqtt > rules > 1 > camera: unknown camera",
                "mqtt: {wall: north}|mqtt: needs a 'url'",
                "layouts: [{name: Day, grid: 1x1, tiles: [Shed]}]|layouts > Day > tiles",
                "layouts: [{name: Day, grid: lots, tiles: [Gate]}]|layouts > Day > grid: ",
                "layouts: [{name: Day, was: Dawn}]|layouts > Day > was: ",
                "screens: [{monitor: 1}, {monitor: 1}]|screens > 1 > monitor: another screen has it",
                "screens: [null]|screens > 0: ",
                "cameras: []|cameras: are changed at /api/config/cameras",
                "alarm: {}|alarm: unknown key; did you mean 'alarms'?"
            })
    void merge_thatIsWrong_isToldAtItsKey(String patch, String start) {
        assertThat(refusal(() -> merged(file(SITE), patch))).startsWith(start);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cameras: [", "camras: []", "- a list", "cameras:\n  - url: ${UNSET}"})
    void file_withAMistake_saysWhereAndHasNoSettings(String text) {
        WallFile broken = anyFile(Path.of("/some/folder"), text);

        assertThat(broken.broken().orElseThrow()).startsWith("wall.yaml:");
        assertThat(broken.settings()).isEqualTo(keys("{cameras: [], users: []}"));
    }
}
