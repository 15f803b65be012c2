package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.TileId;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Tile;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The status line, the long press, and the buttons that share a tile's edges with what is written there. */
class StatusLineTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final Finger finger = new Finger(rig);

    @BeforeEach
    void open() {
        rig.open(LoopRig.YARD_AND_DOCK.replace(
                "tour: {every: 20s}", "tour: {every: 1h}\nalarms: {chime: false, enlarge: false}"));
    }

    private int topOfTiles() {
        return rig.tiles(Tile.Layer.WALL).get(0).bounds().y();
    }

    private void takeUpMouse(int y) {
        for (int x = 300; x < 305; x++) {
            rig.on(new Input.Moved(x, y));
            rig.pass(100);
        }
    }

    private void raise(String text) {
        rig.send(new Command.Raise("Hall", text, 0, null, null, null));
        rig.pass(1100);
    }

    @Test
    void line_comesWithAMouseInUseAndNotWithAKnock_andLeavesTheWallAsItWas() {
        List<Panel> unattended = rig.scene().panels();
        rig.on(new Input.Moved(300, 300), new Input.Moved(303, 301));
        rig.pass(500);
        assertThat(topOfTiles()).isZero();

        takeUpMouse(300);
        assertThat(topOfTiles()).isEqualTo(40);
        assertThat(rig.words()).contains("Day", "Tour running", "Nothing is down", "Sign in", "Hand over", "Help");
        finger.drag(400, 250, 1200, 250);
        assertThat(rig.words()).contains("Day (changed)");
        finger.tap("Tour running");
        assertThat(rig.view().isTouring()).isFalse();

        finger.tap("Menu", "Reset the view");
        rig.pass(30_200);
        assertThat(topOfTiles()).isZero();
        assertThat(rig.scene().panels()).hasSameSizeAs(unattended);
    }

    @Test
    void line_whileThePointerIsOnTheAlarmStrip_staysClosed() {
        raise("Door");
        takeUpMouse(10);
        assertThat(topOfTiles()).isZero();
    }

    @Test
    void counts_each_opensItsList() {
        raise("Door");
        rig.type("z");
        rig.cameras.set("Dock", FakeCameras.Condition.DOWN);
        rig.pass(6000);
        rig.threads.troubles().report("disk", "The disk is full");
        finger.openStatusLine("Controls");

        finger.tap("1 failing");
        assertThat(rig.words()).contains("The disk is full");
        finger.tap(1500, 700);
        finger.tap("1 snoozed");
        assertThat(rig.words()).anyMatch(words -> words.startsWith("Ignored until"));
        finger.tap("1 down");
        assertThat(rig.words()).contains("Dock").doesNotContain("Yard", "Hall");
    }

    @Test
    void line_atAnyWidth_keepsItsWordsApartAndItsCountsInSight() {
        raise("Door");
        rig.cameras.set("Dock", FakeCameras.Condition.DOWN);
        rig.pass(6000);
        finger.openStatusLine("Controls");
        for (int width = 480; width <= 1600; width += 40) {
            rig.screen().size = new Size(width, 720);
            rig.step();
            List<DrawnText> line = DrawnText.in(rig.scene()).stream()
                    .filter(text -> text.ink().bottom() <= 40)
                    .toList();
            assertThat(line)
                    .as("at %d", width)
                    .noneMatch(DrawnText::isCut)
                    .anyMatch(text -> text.words().matches("1 down|\\d problems|⚠ \\d"));
            assertThat(line.get(line.size() - 1).ink().right()).isLessThan(width);
            for (int i = 1; i < line.size(); i++) {
                assertThat(line.get(i).ink().x())
                        .isGreaterThan(line.get(i - 1).ink().right());
            }
        }
    }

    @Test
    void press_thatIsLong_opensTheMenu_unlessItHasBecomeADrag() {
        finger.hold(400, 250);
        assertThat(rig.words()).contains("Save a snapshot");
        finger.tap(1500, 700);

        rig.on(new Input.Moved(400, 250), new Input.Clicked(false, true), new Input.Moved(1200, 250));
        rig.pass(1000);
        assertThat(rig.words()).doesNotContain("Save a snapshot");
        rig.on(new Input.Clicked(false, false));
        assertThat(rig.view().tiles()).startsWith("Dock", "Yard");
    }

    @Test
    void tileButtons_keepOffTheClockTheTourAndAReplaysTime() {
        rig.type("tc");
        rig.on(new Input.Moved(400, 250));
        assertThat(rig.words()).anyMatch(words -> words.endsWith("Tour paused"));
        assertThat(finger.find(Icon.MENU).y())
                .isGreaterThan(finger.find("Controls").bottom());

        rig.pass(4000);
        rig.send(new Command.Replay(new TileId(1, 2), true));
        Patience.eventually(() -> {
            rig.pass(100);
            assertThat(rig.tiles(Tile.Layer.WALL))
                    .anyMatch(tile -> tile.caption().tone() == Caption.Tone.REPLAY);
        });
        rig.on(new Input.Moved(400, 500));
        assertThat(finger.find(Icon.SNAPSHOT).y())
                .isGreaterThanOrEqualTo(rig.tiles(Tile.Layer.WALL).stream()
                                .mapToInt(tile -> tile.bounds().y())
                                .max()
                                .orElseThrow()
                        + 30);
    }

    @Test
    void help_beginsWithAGuardsKeys_andHasTheInstallersApart() {
        rig.on(new Input.Pressed(Input.Key.F1, false, false, false));
        assertThat(rig.words()).contains("Acknowledge", "Hand over").doesNotContain("Show what is repainted");
        finger.tap("For the installer");
        assertThat(rig.words()).contains("Show what is repainted").doesNotContain("Acknowledge");
    }
}
