package dev.camwall.client.ui.cameras;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.TileId;
import dev.camwall.client.wall.FakeCameras;
import dev.camwall.client.wall.FakeScreen;
import dev.camwall.client.wall.LoopRig;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.scene.Tile;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CamerasTabTest {
    private static final String WALL = """
            cameras:
              - {name: Hall, url: "rtsp://hall.example/"}
              - {name: Dock 10, url: "rtsp://dock10.example/", group: Store/Outside}
              - {name: Dock 1, url: "rtsp://dock1.example/", group: Store/Outside}
              - {name: Safe, url: "rtsp://safe.example/", group: Store, masks: [[[0, 0], [1, 0], [1, 1]]]}
            layouts:
              - {name: Day, grid: 2x2, tiles: [Hall, {cycle: [Hall, Dock 10], every: 1h}, {role: alarm}, {role: hotspot}]}
            alarms: {chime: false, enlarge: false}
            """;
    private static final int PANEL_WIDTH = 380;
    private static final Input PRESS = new Input.Clicked(false, true);
    private static final Input RELEASE = new Input.Clicked(false, false);
    private static final Input ENTER = key(Input.Key.ENTER);
    private static final Input ESCAPE = key(Input.Key.ESCAPE);

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private static Input key(Input.Key key) {
        return new Input.Pressed(key, false, false, false);
    }

    private List<Shape.Text> textsInPanel() {
        return rig.shapes()
                .filter(Shape.Text.class::isInstance)
                .map(Shape.Text.class::cast)
                .filter(text -> text.area().right() <= PANEL_WIDTH)
                .toList();
    }

    private List<String> listed() {
        return textsInPanel().stream().map(Shape.Text::words).toList();
    }

    private Input onRow(String name) {
        Rect area = textsInPanel().stream()
                .filter(text -> text.words().equals(name))
                .findFirst()
                .orElseThrow()
                .area();
        return new Input.Moved(area.x() + 4, area.y() + area.height() / 2);
    }

    private Input onTile(int slot) {
        int width = (FakeScreen.SIZE.width() - PANEL_WIDTH) / 2;
        return new Input.Moved(PANEL_WIDTH + slot % 2 * width + width / 2, slot / 2 * 400 + 200);
    }

    private List<Tile> previews() {
        return rig.tiles(Tile.Layer.WALL).stream()
                .filter(tile -> tile.bounds().right() <= PANEL_WIDTH)
                .toList();
    }

    @Test
    void panel_tappedAtTheEdgeAndThenLeftAlone_makesRoomAndGoesWithoutATrace() {
        rig.open(WALL);
        List<Rect> before =
                rig.tiles(Tile.Layer.WALL).stream().map(Tile::bounds).toList();

        rig.on(new Input.Moved(2, 700), PRESS, RELEASE);
        assertThat(listed()).containsSubsequence("Store", "Outside", "Dock 10", "Dock 1", "Safe", "Hall");
        assertThat(rig.tiles(Tile.Layer.WALL))
                .isNotEmpty()
                .allMatch(tile -> tile.bounds().x() >= PANEL_WIDTH);

        rig.clock.pass(Duration.ofMinutes(3));
        rig.pass(500);
        assertThat(rig.words()).doesNotContain("Cameras", "Store");
        assertThat(rig.screen().takesText).isFalse();
        assertThat(rig.tiles(Tile.Layer.WALL)).map(Tile::bounds).isEqualTo(before);
    }

    @Test
    void finding_withATileSelected_showsTheExactNameAndEscapeLeavesTheLayoutAsItWas() {
        rig.open(WALL).send(new Command.Select(new TileId(1, 0)));

        rig.type("fdock 1");
        rig.on(ENTER);
        assertThat(rig.view().enlargedCamera()).isEqualTo("Dock 1");

        rig.on(ESCAPE);
        assertThat(rig.view().enlargedCamera()).isNull();
        assertThat(rig.view().changed()).isFalse();
    }

    @Test
    void shiftEnter_overACycle_replacesItUntilEscape() {
        rig.open(WALL).send(new Command.Select(new TileId(1, 1)));

        rig.type("fsafe");
        rig.on(new Input.Pressed(Input.Key.ENTER, true, false, false));
        assertThat(rig.view().tiles().get(1)).isEqualTo("Safe");

        rig.on(ESCAPE);
        assertThat(rig.view().changed()).isFalse();
    }

    @Test
    void click_onACameraDuringAnAlarm_showsItAndKeepsLettersFromTheWallUntilATileIsClicked() {
        rig.open(WALL).send(new Command.Raise("Safe", "Panic", 100, null, null, null));
        rig.pass(1100);
        rig.type("fsa");

        rig.on(onRow("Safe"), PRESS, RELEASE);
        rig.pass(300);
        rig.type("dock");
        assertThat(rig.view().enlargedCamera()).isEqualTo("Safe");
        assertThat(rig.snapshot().alarms().open()).hasSize(1);

        rig.on(onTile(0), PRESS, RELEASE);
        rig.type("k");
        assertThat(rig.snapshot().alarms().open()).isEmpty();

        rig.on(ESCAPE);
        rig.pass(300);
        assertThat(rig.view().enlargedCamera()).isNull();
        assertThat(listed()).contains("Dock 1").doesNotContain("Safe");
    }

    @Test
    void drag_ofACamera_fillsOnlyAPlainTileOrAHotspotAndCanBeUndone() {
        rig.open(WALL).type("f");

        rig.on(onRow("Safe"), PRESS, onTile(2), RELEASE);
        assertThat(rig.words()).contains("An alarm tile or a map stays what it is");
        rig.on(onRow("Safe"), PRESS, onTile(0), ESCAPE, RELEASE);
        assertThat(rig.view().changed()).isFalse();

        List<String> before = rig.view().tiles();
        for (int slot : List.of(3, 0)) {
            rig.on(onRow("Safe"), PRESS, onTile(slot), RELEASE);
            rig.pass(300);
            assertThat(rig.view().tiles().get(slot)).isEqualTo("Safe");
            rig.click("Undo");
            rig.pass(300);
            assertThat(rig.view().tiles().subList(0, 3)).isEqualTo(before.subList(0, 3));
            assertThat(rig.view().tiles()).doesNotContain("Safe");
        }
    }

    @Test
    void drag_ofAGroupLargerThanTheLayout_hasAllItsCamerasTakeTurns() {
        rig.open(WALL).type("f");

        rig.on(onRow("Store"), PRESS, onTile(1), RELEASE);

        assertThat(rig.view().saved().edits())
                .map(edit -> edit.slot() + " " + edit.cameras())
                .containsExactly("0 [Dock 1]", "1 [Dock 10, Safe]");
    }

    @Test
    void undo_afterTheTileHasChangedAgain_isNotOffered() {
        rig.open(WALL).send(new Command.Arrange(1, List.of(0), List.of("Safe")));
        assertThat(rig.view().canUndoArranging()).isTrue();

        rig.send(new Command.Fill(1, 1, "Dock 1"));

        assertThat(rig.view().canUndoArranging()).isFalse();
    }

    @Test
    void preview_ofAMaskedCameraThatStops_isMaskedUncoveredAndNotCalledLive() {
        rig.open(WALL).type("f");
        rig.on(onRow("Dock 1"));
        rig.pass(100);
        rig.on(onRow("Safe"));
        assertThat(previews()).isEmpty();

        rig.pass(1500);
        Tile preview = previews().get(0);
        assertThat(preview.caption().claimsLive()).isTrue();
        assertThat(preview.treatment().masks()).hasSize(1);
        assertThat(rig.shapes())
                .noneMatch(shape -> shape instanceof Shape.Box box && box.area().overlaps(preview.bounds()));

        rig.cameras.set("Safe", FakeCameras.Condition.SILENT);
        rig.pass(4000);
        assertThat(previews().get(0).caption().claimsLive()).isFalse();

        rig.reload(WALL.replace("Safe", "Vault").replace("safe.", "vault."));
        rig.pass(100);
        assertThat(previews()).isEmpty();
        assertThat(listed()).contains("Vault").doesNotContain("Safe");
    }

    @Test
    void search_byStateOrItsButton_followsTheCameras() {
        rig.open(WALL).type("fdown");
        assertThat(listed()).contains("No camera matches.");

        rig.cameras.set("Dock 10", FakeCameras.Condition.SILENT);
        rig.send(new Command.Fill(1, 2, "Dock 10"));
        rig.pass(12_000);
        assertThat(listed()).contains("Dock 10", "1 down").doesNotContain("Hall");

        rig.on(ESCAPE);
        rig.type("f");
        rig.click("Down  1");
        assertThat(listed()).contains("Dock 10").doesNotContain("Hall");
    }

    @Test
    void list_of200Cameras_opensByADoubleClickAndScrollsByWheelFingerBarAndKeys() {
        rig.open(IntStream.range(0, 200)
                .mapToObj(i -> "  - {name: Cam %d, url: 'rtsp://c%1$d.example/', group: Site}\n".formatted(i))
                .collect(Collectors.joining("", "layouts: [{name: One, grid: 1x1, tiles: [Cam 0]}]\ncameras:\n", "")));
        rig.type("f");
        assertThat(firstCamera()).isEmpty();

        rig.on(onRow("Site"), PRESS, RELEASE, PRESS, RELEASE);
        assertThat(listed()).filteredOn(words -> words.startsWith("Cam ")).hasSizeBetween(8, 16);
        rig.on(new Input.Scrolled(-2));
        assertThat(firstCamera()).isEqualTo("Cam 5");

        rig.on(new Input.Moved(100, 400), PRESS, new Input.Moved(104, 400 - 4 * 36), RELEASE);
        assertThat(firstCamera()).isEqualTo("Cam 9");
        assertThat(rig.view().enlargedCamera()).isNull();

        rig.on(new Input.Moved(PANEL_WIDTH - 16, 400), PRESS, new Input.Moved(PANEL_WIDTH - 16, 790), RELEASE);
        assertThat(listed()).contains("Cam 199");

        rig.on(key(Input.Key.HOME), key(Input.Key.DOWN), key(Input.Key.DOWN), ENTER);
        assertThat(rig.view().enlargedCamera()).isEqualTo("Cam 1");
    }

    private String firstCamera() {
        return listed().stream()
                .filter(words -> words.startsWith("Cam "))
                .findFirst()
                .orElse("");
    }
}
