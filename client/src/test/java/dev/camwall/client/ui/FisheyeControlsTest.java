package dev.camwall.client.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.client.wall.LoopRig;
import dev.camwall.config.edit.Entries;
import dev.camwall.config.model.Fisheye;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Orbit;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.scene.Tile;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The screen is 2x2, and its first tile has the round picture, centred at (400, 200) with a radius of 200. */
class FisheyeControlsTest {
    private static final Input ESCAPE = new Input.Pressed(Input.Key.ESCAPE, false, false, false);
    private static final Input HOME = new Input.Pressed(Input.Key.HOME, false, false, false);
    private static final String VIRTUAL = "{camera: Hall, view: {pan: 0, tilt: 30, fov: 60}}";

    @RegisterExtension
    final LoopRig screen = new LoopRig();

    private void show(String otherTiles) {
        screen.open("""
            cameras:
              - {name: Hall, url: "rtsp://hall.example/", fisheye: {mount: ceiling}}
              - {name: Yard, url: "rtsp://yard.example/"}
            layouts: [{name: Day, grid: 2x2, tiles: [Hall, %s]}]
            """.formatted(otherTiles));
    }

    private void press(int x, int y) {
        screen.on(new Input.Moved(x, y), new Input.Clicked(false, true));
    }

    private void quickClick(int x, int y) {
        press(x, y);
        screen.on(new Input.Clicked(false, false));
    }

    private void click(int x, int y) {
        quickClick(x, y);
        screen.pass(500);
    }

    private void drag(int x, int y, int toX, int toY) {
        press(x, y);
        screen.on(new Input.Moved(toX, toY), new Input.Clicked(false, false));
    }

    private Stream<Shape> dots() {
        return screen.shapes()
                .filter(shape -> shape instanceof Shape.Box dot && dot.area().width() == 2);
    }

    private Dewarp viewOf(int slot) {
        return screen.tiles(Tile.Layer.WALL).get(slot).projection().dewarp();
    }

    private static void assertAim(Orbit aim, double pan, double tilt) {
        assertThat(aim.pan()).isCloseTo(pan, within(1.0));
        assertThat(aim.tilt()).isCloseTo(tilt, within(1.0));
    }

    @Test
    void click_inTheRoundPicture_aimsTheVirtualCameraAndKeepsItsZoom() {
        show("{camera: Hall, view: panorama}, " + VIRTUAL);

        click(500, 200);

        assertAim(viewOf(2).aims().get(0), 90, 45);
        assertThat(viewOf(2).aims().get(0).fov()).isEqualTo(60);
        assertThat(viewOf(0).kind()).isEqualTo(DewarpKind.ROUND);
        assertThat(viewOf(1)).isEqualTo(Dewarp.of(viewOf(1).lens(), DewarpKind.PANORAMA));
    }

    @Test
    void click_afterOnePartOfAQuadWasTouched_aimsThatPartAlone() {
        show(VIRTUAL + ", {camera: Hall, view: quad}");
        List<Orbit> before = viewOf(2).aims();

        click(100, 700);
        click(250, 200);

        assertAim(viewOf(2).aims().get(2), 270, 67.5);
        assertThat(viewOf(2).aims()).containsSubsequence(before.get(0), before.get(1), before.get(3));
        assertAim(viewOf(1).aims().get(0), 0, 30);
    }

    @Test
    void click_besideTheCircle_aimsNothing() {
        show(VIRTUAL);

        click(210, 10);

        assertAim(viewOf(1).aims().get(0), 0, 30);
    }

    @Test
    void click_withNoOtherView_selectsFirstThenGivesAGlimpseUntilEscape() {
        show("Yard");

        click(400, 300);
        assertThat(viewOf(0).kind()).isEqualTo(DewarpKind.ROUND);
        click(400, 300);
        assertAim(viewOf(0).aims().get(0), 180, 45);
        drag(400, 200, 300, 200);
        screen.on(ESCAPE);

        assertThat(viewOf(0).kind()).isEqualTo(DewarpKind.ROUND);
    }

    @Test
    void doubleClick_onASelectedRoundPicture_enlargesItStillRound() {
        show("Yard");
        click(400, 300);

        quickClick(400, 300);
        quickClick(400, 300);

        assertThat(screen.view().enlargedCamera()).isEqualTo("Hall");
        assertThat(viewOf(0).kind()).isEqualTo(DewarpKind.ROUND);
    }

    @Test
    void hotspot_followsTheViewOfTheSelectedTile_andTakesTheGlimpseOfARoundOne() {
        show("{role: hotspot}, Yard");
        click(100, 600);
        click(500, 200);
        assertAim(viewOf(1).aims().get(0), 90, 45);

        show("{role: hotspot}, {camera: Hall, view: panorama}");
        click(100, 600);
        assertThat(viewOf(1)).isEqualTo(viewOf(2));
    }

    @Test
    void drag_inAView_turnsItWithoutCarryingTheTile_untilHome() {
        show(VIRTUAL + ", Yard");

        drag(1200, 200, 700, 200);
        screen.on(ESCAPE);
        assertThat(viewOf(1).aims().get(0).pan()).isBetween(20.0, 120.0);
        assertThat(viewOf(0).kind()).isEqualTo(DewarpKind.ROUND);

        screen.on(HOME);
        assertAim(viewOf(1).aims().get(0), 0, 30);
    }

    @Test
    void drag_inManySteps_endsWhereOneLongStepDoes() {
        show(VIRTUAL);
        drag(900, 100, 1400, 200);
        Orbit inOne = viewOf(1).aims().get(0);

        show(VIRTUAL);
        press(900, 100);
        for (int step = 1; step <= 20; step++) {
            screen.on(new Input.Moved(900 + 25 * step, 100 + 5 * step));
        }

        assertAim(viewOf(1).aims().get(0), inOne.pan(), inOne.tilt());
    }

    @Test
    void click_inTheInsetOfASelectedView_aimsIt() {
        show(VIRTUAL);
        click(1200, 200);
        Rect inset = screen.tiles(Tile.Layer.INSET).get(0).bounds();

        click(inset.x() + inset.width() / 4, inset.y() + inset.height() / 2);

        assertThat(viewOf(1).aims().get(0).pan()).isCloseTo(270, within(2.0));
    }

    @Test
    void outlines_onTheRoundPicture_showOnlyWhileTheOperatorIsAtWork() {
        show(VIRTUAL);
        assertThat(dots()).isEmpty();

        click(400, 300);
        assertThat(dots())
                .hasSizeGreaterThan(20)
                .allMatch(dot -> ((Shape.Box) dot).area().y() > 200);

        screen.pass(4000);
        assertThat(dots()).isEmpty();
    }

    @Test
    void view_ofEachKindOnceTurnedAndZoomed_isWrittenSoThatItLoadsAsThatView() {
        int presses = 0;
        for (DewarpKind kind : EnumSet.complementOf(EnumSet.of(DewarpKind.ROUND))) {
            show("Yard");
            click(300, 120);
            screen.type("w".repeat(++presses));
            screen.on(new Input.Scrolled(3));
            drag(300, 120, 350, 140);
            Dewarp turned = viewOf(0);

            Fisheye.View arranged =
                    screen.view().choices().present().contents().get(0).view();
            assertThat(screen.view().changed()).isTrue();

            show("{camera: Hall, view: " + Entries.line(arranged) + "}");

            assertThat(viewOf(1).kind()).isEqualTo(kind);
            assertThat(viewOf(1).aims())
                    .usingRecursiveComparison()
                    .withEqualsForType((a, b) -> Math.abs(a - b) < 0.06, Double.class)
                    .isEqualTo(turned.aims())
                    .isNotEqualTo(Dewarp.of(turned.lens(), turned.kind()).aims());
        }
    }
}
