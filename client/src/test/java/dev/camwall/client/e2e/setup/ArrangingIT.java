package dev.camwall.client.e2e.setup;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.Walls;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.config.model.Layout;
import java.awt.Color;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The map, layouts, tours and screens of the set-up page, in one visit, since a wall and a browser are slow to start. */
@Tag("slow")
class ArrangingIT {
    private static final String TOKEN = "the-token-of-the-admin";
    private static final String BY_HAND =
            "  - {name: Lens, grid: 2x1, tiles: [{camera: Hall, view: {pan: 40}}]}  # Kept";
    private static final int STRIPS = 300;

    @RegisterExtension
    final Rig rig = new Rig();

    private Chromium page;

    @Test
    void mapLayoutsAndScreens_arrangedByDragging_areSoInTheFileAndOnTheWall() throws Exception {
        String small = "raw: {size: 64x64, fps: 5}";
        WallFile file = new WallFile()
                .camera("Gate", "pattern:bars", small)
                .camera("Dock", "pattern:bars", small)
                .camera("Hall", "pattern:bars", small, "fisheye: {mount: ceiling}")
                .with("alarms: {chime: Off}")
                .with("users: [{name: Admin, role: admin, token: " + TOKEN + "}]", "layouts:", BY_HAND);
        Camwall wall = Camwall.run(rig, Map.of(), file, "--headless", "--size", "960x540");
        page = new Chromium(rig, 1280, 1400);
        page.open("http://127.0.0.1:" + wall.port() + "/setup#alarms");
        page.type("cw-sign-in input", TOKEN + Chromium.ENTER);
        eventually(() ->
                assertThat(page.texts("label:has([name=chime]:not(:checked))")).hasSize(1));

        placeOnTheMap();
        makeALayout();
        startWithIt();
        eventually(() -> assertGateOnTheWallsPlan(0.25, 0.75));
        keepAnEditorsChange();
        tellWhatASaveWouldLose();
        showNoSettingsOfABrokenFile();
        assertPageAndWallPlaceTilesAlike();

        wall.process().terminate();
        page.sees("cw-wall-troubles p", "No connection to the wall. What this page shows may be out of date.");
    }

    private String saved() throws Exception {
        page.click("Save");
        page.sees("[data-unsaved]");
        return Files.readString(rig.file("wall.yaml"));
    }

    private void placeOnTheMap() throws Exception {
        page.clickOn("a[href='#map']");
        page.choose(".upload input", Quarters.encoded(rig, "Ground.png", 1, ""));
        page.drag("[data-item=Gate]", ".sheet", 0.6, 0.3);
        page.drag("[data-camera=Gate]", ".sheet", 0.25, 0.75);
        page.drag(".tip", ".sheet", 0.45, 0.75);
        page.type(".fields > .grow input", "80");

        assertThat(saved()).contains("name: Ground", "file: plans/", "width: 80", "heading: 90");
    }

    private void makeALayout() throws Exception {
        page.clickOn("a[href='#layouts']");
        page.click("New layout");
        page.clickOn("[data-item='Site map']");
        page.clickOn("[data-item=Dock]");
        page.drag("[data-item=Gate]", "[data-tile='3']");
        page.drag("[data-tile='1']", "[data-tile='3']");
        page.sees(".tile", "Site map", "Gate", "Empty", "Dock");
        page.clickOn("[data-tile='0']");
        page.drag(".corner", "cw-tile-board", 0.4, 0.9);
        page.clickOn("option[value=top]");
        page.sees(".tile", "Site map", "Gate", "Dock");

        assertThat(saved()).contains(BY_HAND, "span: 1x2", "view: top");
    }

    private void startWithIt() throws Exception {
        page.clickOn("a[href='#screens']");
        page.clickOn(".tick input");
        page.drag("[data-turn='1'] .handle", "[data-turn='0']", 0.3, 0.5);
        page.click("Add a screen");
        page.drag("[data-item=Layout]", "[data-screen='0']", 0.5, 0.1);

        assertThat(saved()).contains("layouts: [Layout, Lens]", "layout: Layout");
    }

    /** The fractions are from the plan's top left corner. The camera looks to the right. */
    private void assertGateOnTheWallsPlan(double x, double y) throws Exception {
        Pixels tile = page.fetchPng("snapshot.png").part(0, 0, 0.5, 1);
        DoubleSummaryStatistics across = stripsWith(at -> hasPlan(tile.part(at, 0, at + 1.0 / STRIPS, 1)));
        DoubleSummaryStatistics down = stripsWith(at -> hasPlan(tile.part(0, at, 1, at + 1.0 / STRIPS)));
        assertThat(across.getCount()).isGreaterThan(STRIPS / 2);
        Pixels plan = tile.part(across.getMin(), down.getMin(), across.getMax(), down.getMax());

        assertThat(stripsWith(at -> plan.part(at, 0, at + 1.0 / STRIPS, 1).has(Pixels.LIVE))
                        .getAverage())
                .isCloseTo(x, within(0.008));
        assertThat(stripsWith(at -> plan.part(0, at, 1, at + 1.0 / STRIPS).has(Pixels.LIVE))
                        .getAverage())
                .isCloseTo(y, within(0.008));
        assertThat(plan.part(x + 0.06, y, x + 0.08, y + 0.02).has(onPlan(2)))
                .as("bare plan ahead of the camera")
                .isFalse();
        plan.part(x - 0.08, y, x - 0.06, y + 0.02).assertColour(onPlan(2));
    }

    private static DoubleSummaryStatistics stripsWith(DoublePredicate test) {
        return IntStream.range(0, STRIPS - 1)
                .mapToDouble(strip -> (double) strip / STRIPS)
                .filter(test)
                .summaryStatistics();
    }

    /** By its three coloured quarters, since writing may have the grey of the fourth. */
    private static boolean hasPlan(Pixels strip) {
        return IntStream.range(0, 3).anyMatch(quarter -> strip.shareOf(onPlan(quarter)) > 0.05);
    }

    /** A plan is dimmed to four fifths. */
    private static int onPlan(int quarter) {
        Color paper = new Color(Quarters.colour(quarter));
        return ((paper.getRed() * 4 / 5) << 16) | ((paper.getGreen() * 4 / 5) << 8) | (paper.getBlue() * 4 / 5);
    }

    private void keepAnEditorsChange() throws Exception {
        page.clickOn("a[href='#layouts']");
        page.drag("[data-tile='0']", "[data-tile='1']");
        page.type(".fields input", "Round");
        String edited = Files.readString(rig.file("wall.yaml")).replace("view: top", "view: side");
        Files.writeString(rig.file("wall.yaml"), edited);
        page.click("Save");
        eventually(() -> assertThat(page.texts(".save-bar .warning").toString()).contains("changed elsewhere"));
        page.sees(".save-bar .news");

        assertThat(saved()).contains("view: side", "layouts: [Layout, Round]", "pan: 40", "role: empty", "# Kept");
    }

    private void tellWhatASaveWouldLose() throws Exception {
        String before = Files.readString(rig.file("wall.yaml"));
        String broker = "mqtt: {url: 'mqtt://127.0.0.1:1', username: wall, password: '${UNSET:-saved}', rules: [%s]}\n";
        Files.writeString(rig.file("wall.yaml"), before + broker.formatted("{topic: a, camera: Gate}"));
        page.clickOn("a[href='#mqtt']");
        page.type("[name=text]", "Ours");
        Files.writeString(rig.file("wall.yaml"), before + broker.formatted("{topic: theirs, camera: Gate}"));
        page.click("Save");
        eventually(() -> assertThat(page.texts(".save-bar .news").toString())
                .contains("undoes what was changed elsewhere in: Alarms from other systems."));
        page.click("Undo changes");
        page.sees(".save-bar .news");

        page.type("[name=password]", "x" + Chromium.BACKSPACE);
        page.sees(".save-bar .news", "Saving removes the saved password. To keep it, press Undo changes.");
        page.click("Undo changes");
    }

    private void showNoSettingsOfABrokenFile() throws Exception {
        String before = Files.readString(rig.file("wall.yaml"));
        Files.writeString(rig.file("wall.yaml"), "cameras: [");
        page.clickOn("a[href='#cameras']");
        page.sees(".sections [aria-current]", "Versions");
        page.sees("cw-camera-list");

        Files.writeString(rig.file("wall.yaml"), before);
        page.clickOn("cw-setup-page .warning button");
        page.sees("cw-camera-list .name", "Gate", "Dock", "Hall");
    }

    private void assertPageAndWallPlaceTilesAlike() throws Exception {
        JsonNode made;
        try (InputStream script = getClass().getResourceAsStream("/page/random-layouts.js")) {
            made = page.evaluate(new String(script.readAllBytes(), UTF_8).split("\n", 2)[1]);
        }
        List<Layout> read = Walls.load(
                        "cameras: [{name: Gate, url: 'pattern:bars'}, {name: Dock, url: 'pattern:bars'}]\n"
                                + "layouts: " + made.findValuesAsText("written"))
                .layouts();

        assertThat(read).hasSize(256);
        for (int i = 0; i < read.size(); i++) {
            assertThat(read.get(i).tiles().stream().map(ArrangingIT::describe).toList())
                    .as(made.get(i).get("written").asText())
                    .isEqualTo(made.get(i)
                            .get("drawn")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
        }
    }

    private static String describe(Layout.Tile tile) {
        Layout.Place at = tile.place();
        return "%d %d %d %d %s"
                .formatted(
                        at.column(),
                        at.row(),
                        at.columns(),
                        at.rows(),
                        tile.content().cameras());
    }
}
