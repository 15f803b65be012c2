package dev.camwall.renderer.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Fit;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Lens.Mount;
import dev.camwall.media.presentation.Point;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DewarpTest {
    private static final Picture PICTURE = new Picture(2400, 1800, 1, ColorSpace.RGB);
    private static final Rect TILE = new Rect(100, 50, 960, 540);
    private static final List<DewarpKind> DEWARPED =
            List.of(DewarpKind.VIRTUAL, DewarpKind.PANORAMA, DewarpKind.DOUBLE_PANORAMA, DewarpKind.QUAD);

    private static Lens lens(Mount mount, double fov) {
        return new Lens(mount, Lens.Curve.EQUIDISTANT, 0.5, 0.5, 0.5, fov);
    }

    private static Sighting sighting(Dewarp view) {
        return new Sighting(Projection.PLAIN.withDewarp(view), PICTURE, TILE);
    }

    private static void assertSameWay(Orbit found, Orbit expected, double degrees) {
        assertThat(Math.IEEEremainder(found.pan() - expected.pan(), 360)).isCloseTo(0, within(degrees));
        assertThat(found.tilt()).isCloseTo(expected.tilt(), within(degrees));
    }

    @ParameterizedTest
    @EnumSource(Mount.class)
    void dragAndZoom_keepTheSceneUnderThePointer(Mount mount) {
        for (DewarpKind kind : DEWARPED) {
            Dewarp view = new Dewarp(lens(mount, 180), kind, List.of(new Orbit(10, mount == Mount.WALL ? 10 : 55, 50)));
            Orbit held = sighting(view).directionAt(400, 150).orElseThrow();

            Dewarp dragged = view.dragged(TILE, 400, 150, 90, 40);
            Dewarp closer = view.zoomed(TILE, 400, 150, 2);

            assertSameWay(sighting(dragged).directionAt(490, 190).orElseThrow(), held, 1e-6);
            assertSameWay(sighting(closer).directionAt(400, 150).orElseThrow(), held, 1e-6);
            assertThat(closer.aims().get(0).fov()).isEqualTo(25);
        }
    }

    @Test
    void placesOf_croppedTurnedAndZoomed_followsThePicture() {
        Picture square = new Picture(1000, 1000, 1, ColorSpace.RGB);
        Projection leftHalf = new Projection(0, new Region(0, 0, 0.5, 1), 1, false, Fit.CONTAIN, Zoom.NONE);
        Rect tile = new Rect(100, 50, 400, 200);
        List<Region> topLeftAndCutOff = List.of(new Region(0, 0, 0.1, 0.1), new Region(0.7, 0, 0.1, 0.1));

        assertThat(new Sighting(leftHalf, square, tile).placesOf(topLeftAndCutOff))
                .containsExactly(new Rect(460, 50, 40, 40));
        assertThat(new Sighting(leftHalf.withZoom(new Zoom(2, 0.75, 0.25)), square, tile).placesOf(topLeftAndCutOff))
                .containsExactly(new Rect(420, 50, 80, 80));
    }

    @Test
    void placesOf_inAPanorama_isOneSmallBoxOrOneOnEachSideOfTheSeam() {
        Sighting panorama = sighting(Dewarp.of(lens(Mount.CEILING, 180), DewarpKind.PANORAMA));

        List<Rect> ahead = panorama.placesOf(List.of(new Region(0.45, 0.1, 0.1, 0.1)));
        List<Rect> behind = panorama.placesOf(List.of(new Region(0.45, 0.8, 0.1, 0.1)));

        assertThat(ahead).hasSize(1);
        assertThat(ahead.get(0).x() + ahead.get(0).width() / 2).isEqualTo(TILE.x() + TILE.width() / 2);
        assertThat(ahead.get(0).width()).isLessThan(TILE.width() / 8);
        assertThat(behind).hasSize(2);
        assertThat(List.of(behind.get(0).x(), behind.get(1).right())).containsExactly(TILE.x(), TILE.right());
    }

    @Test
    void drag_inAQuad_turnsOnlyThePartPressed() {
        Dewarp quad = Dewarp.of(lens(Mount.CEILING, 180), DewarpKind.QUAD);

        List<Orbit> after = quad.dragged(TILE, 200, 400, 600, 0).aims();

        assertThat(after.get(2)).isNotEqualTo(quad.aims().get(2));
        assertThat(after)
                .containsSequence(quad.aims().subList(0, 2))
                .endsWith(quad.aims().get(3));
    }

    @Test
    void drag_inADoublePanorama_keepsItsHalvesOpposite() {
        Dewarp turned =
                Dewarp.of(lens(Mount.CEILING, 180), DewarpKind.DOUBLE_PANORAMA).dragged(TILE, 500, 500, 240, 0);

        assertThat(turned.aims().get(0).pan()).isCloseTo(315, within(1e-6));
        assertThat(turned.aims().get(1).pan()).isCloseTo(135, within(1e-6));
    }

    @Test
    void drag_fromStraightDown_liftsTheViewWithoutSpinningIt() {
        Dewarp down = new Dewarp(lens(Mount.CEILING, 180), DewarpKind.VIRTUAL, List.of(new Orbit(40, 0, 90)));

        assertSameWay(down.dragged(TILE, 580, 322, 0, 84).aims().get(0), new Orbit(40, 10, 90), 0.2);
    }

    @ParameterizedTest
    @EnumSource(Mount.class)
    void anySteering_leavesTheMiddleOfEachPartInsideTheLens(Mount mount) {
        Random random = new Random(3);
        for (double fov : List.of(100.0, 180.0, 250.0)) {
            for (DewarpKind kind : DEWARPED) {
                Dewarp view = Dewarp.of(lens(mount, fov), kind);
                for (int step = 0; step < 200; step++) {
                    int x = TILE.x() + random.nextInt(TILE.width());
                    int y = TILE.y() + random.nextInt(TILE.height());
                    view = view.dragged(TILE, x, y, random.nextInt(4001) - 2000, random.nextInt(4001) - 2000)
                            .zoomed(TILE, x, y, Math.exp(random.nextGaussian()));

                    Gaze gaze = view.gaze(view.partAt(TILE, x, y), TILE);
                    Rect area = gaze.area();
                    Ray middle = gaze.rayAt(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0);
                    assertThat(Math.toDegrees(new Circle(view.lens(), 1, 0, false)
                                    .toCamera(middle)
                                    .offAxis()))
                            .isLessThan(fov / 2 + 1e-6);
                    assertThat(Math.toDegrees(gaze.dip())).isBetween(-90.0, 90.0);
                }
            }
        }
    }

    @Test
    void direction_inTheRoundPicture_isClockwiseFromItsTopAndEndsAtTheRim() {
        Sighting round = sighting(Dewarp.of(lens(Mount.CEILING, 180), DewarpKind.ROUND));

        assertSameWay(round.directionAt(580 + 135, 320).orElseThrow(), new Orbit(90, 45, 0), 0.3);
        assertThat(round.directionAt(580 + 275, 320)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Mount.class)
    void outline_onATurnedAndZoomedRoundPicture_beginsAtTheViewsCorner(Mount mount) {
        Dewarp quad = new Dewarp(lens(mount, 180), DewarpKind.QUAD, List.of(new Orbit(20, 30, 40)));
        Projection turned = new Projection(0, Region.WHOLE, 1, true, Fit.CONTAIN, new Zoom(1.1, 0.5, 0.5));
        Sighting round = new Sighting(turned.withDewarp(Dewarp.of(quad.lens(), DewarpKind.ROUND)), PICTURE, TILE);

        List<List<Point>> lines = round.outlines(quad, TILE);

        Point corner = lines.get(0).get(0);
        assertThat(lines).hasSize(4).allMatch(line -> line.get(0).equals(line.get(line.size() - 1)));
        assertSameWay(
                round.directionAt((int) corner.x(), (int) corner.y()).orElseThrow(),
                sighting(quad).directionAt(TILE.x(), TILE.y()).orElseThrow(),
                1);
    }

    /** The picture has ten rows for a degree. */
    @Test
    void sizes_followTheDetailThatAViewNeeds() {
        Lens lens = lens(Mount.CEILING, 180);
        Projection panorama = Projection.PLAIN.withDewarp(Dewarp.of(lens, DewarpKind.PANORAMA));
        Projection close =
                Projection.PLAIN.withDewarp(new Dewarp(lens, DewarpKind.VIRTUAL, List.of(new Orbit(0, 45, 9.6))));

        assertThat(close.magnified(PICTURE, TILE).height()).isCloseTo(18_000, within(100));
        assertThat(panorama.magnified(PICTURE, new Rect(0, 0, 1800, 300)).height())
                .isCloseTo(900, within(1));
        assertThat(panorama.naturalSize(PICTURE)).isEqualTo(new Size(3600, 994));
        assertThat(close.naturalSize(PICTURE)).isEqualTo(new Size(640, 360));
        assertThat(close.place(PICTURE, TILE).area()).isEqualTo(TILE);
    }
}
