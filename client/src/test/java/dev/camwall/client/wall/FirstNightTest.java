package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a guard who has read no manual tries, and must be able to read. */
class FirstNightTest {
    private static final String WALL = """
            cameras:
              - {name: Lobby, url: "rtsp://lobby.example/", group: Head office/Ground floor}
              - {name: Lift, url: "rtsp://lift.example/", group: Head office/Ground floor}
              - {name: Yard, url: "rtsp://yard.example/"}
            alarms: {chime: false, enlarge: false}
            """;

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final Finger finger = new Finger(rig);

    private void rightClick(String words) {
        Rect row = finger.find(words);
        rig.on(new Input.Moved(row.x(), row.y()), new Input.Clicked(true, true), new Input.Clicked(true, false));
    }

    @Test
    void cameraRow_rightClicked_offersToLookBackAtThatCamera() {
        rig.open(WALL).type("f");
        rightClick("Yard");
        finger.tap("Look back");

        assertThat(rig.view().enlargedCamera()).isEqualTo("Yard");
        assertThat(rig.words()).contains("Export").doesNotContain("Put it in a tile");
    }

    @Test
    void cameraRow_held_opensItsMenuAndIsNotChosen() {
        rig.open(WALL).type("f");
        Rect row = finger.find("Yard");
        finger.hold(row.x(), row.y());
        assertThat(rig.view().enlargedCamera()).isNull();

        finger.tap("Put it in a tile");
        assertThat(rig.view().choices().present().contents())
                .anyMatch(tile -> tile.cameras().contains("Yard"));
    }

    @Test
    void layoutsOfTheWall_inGerman_areReadAndFoundInGermanAndKeepTheirNames() {
        rig.open(WALL + "language: de").type("lweitere");
        finger.tap("Weitere Kameras");

        assertThat(rig.view().layout()).isEqualTo("Other cameras");
        assertThat(rig.words()).noneMatch(words -> words.contains("Other"));
    }

    @Test
    void alarm_withNoText_isWordedInTheWallsLanguage() {
        rig.open(WALL + "language: fr").send(new Command.Raise("Yard", "", 0, null, null, null));

        assertThat(rig.words()).anyMatch(words -> words.endsWith("Alarme"));
    }

    @Test
    void statusLine_shortOfRoom_keepsItsCountsAndTheGroupsOwnName() {
        rig.open(WALL + "language: de").screen().size = new Size(1180, 720);
        rig.cameras.set("Lift", FakeCameras.Condition.DOWN);
        rig.on(Input.Notice.RESHAPED);
        rig.pass(20_000);
        rig.send(new Command.Raise("Yard", "", 0, null, null, null));
        rig.on(new Input.Pressed(Input.Key.H, false, true, false));
        rig.type("kalt");
        finger.tap("Übergeben");
        rig.type("f");
        rig.pass(500);

        assertThat(rig.words()).contains("…/Ground floor", "1 Alarm");
    }

    @Test
    void hotspot_whileEmpty_saysHowToFillIt() {
        rig.open(WALL + "layouts: [{name: Day, grid: 2x1, tiles: [{role: hotspot}, Yard]}]");
        assertThat(rig.words()).contains("Click a camera to see it here");

        finger.tap(rig.scene().size().width() * 3 / 4, rig.scene().size().height() / 2);
        rig.pass(500);
        assertThat(rig.words()).doesNotContain("Click a camera to see it here");
    }

    @Test
    void notice_atTheFootOfATile_isNotCoveredByItsButtons() {
        rig.open(WALL).screen().size = new Size(640, 200);
        rig.on(Input.Notice.RESHAPED);
        rig.send(new Command.Raise("Yard", "", 0, null, null, null));
        rig.pass(500);
        rig.on(new Input.Moved(200, 100), new Input.Moved(201, 100));
        assertThat(finger.find(Icon.MENU).y()).isGreaterThan(150);

        rig.send(new Command.Show(1, "Head office/Ground floor", null));
        assertThat(rig.shapes()).noneMatch(shape -> shape instanceof Shape.Symbol symbol && symbol.icon() == Icon.MENU);
    }

    @Test
    void export_ofTheOnlyCamera_offersNoChoiceOfAllOrNone() {
        Input export = new Input.Pressed(Input.Key.F4, false, false, false);
        rig.open(WALL).on(export);
        assertThat(rig.words()).contains("None");

        rig.on(new Input.Pressed(Input.Key.ESCAPE, false, false, false));
        rig.send(Command.Show.layout(1, "Other cameras"));
        rig.pass(500);
        rig.on(export);
        assertThat(rig.words()).contains("Export video").doesNotContain("None", "All");
    }
}
