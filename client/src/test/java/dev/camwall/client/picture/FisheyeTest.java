package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.picture.Optics.Way;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Fit;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Lens.Curve;
import dev.camwall.media.presentation.Lens.Mount;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Orbit;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Sighting;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Treatment;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The room has another colour in each direction, so a view that is aimed wrong, upside down or mirrored differs. */
class FisheyeTest {
    private static final int SIDE = 240;
    private static final Picture PICTURE = new Picture(SIDE, SIDE, 1, ColorSpace.RGB);
    private static final double STEPS = 2;

    private static Lens lens(Mount mount) {
        return new Lens(mount, Curve.EQUIDISTANT, 0.5, 0.5, 0.48, 200);
    }

    private static Sheet film(Lens lens) {
        return Sheet.of(Optics.film(lens, SIDE, SIDE, 1, Way::colour));
    }

    private static Projection view(Lens lens, DewarpKind kind, Orbit... aims) {
        return Projection.PLAIN.withDewarp(new Dewarp(lens, kind, List.of(aims)));
    }

    private static Raster part(Raster whole, int left, int top, int width, int height) {
        return Raster.of(width, height, (x, y) -> whole.at(left + x, top + y));
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void quad_onEachMount_showsWhatFourLevelCamerasWould(RenderPath path) {
        Orbit[] aims = {new Orbit(0, 50, 70), new Orbit(40, 10, 90), new Orbit(-50, 30, 40), new Orbit(20, 60, 10)};
        try (Easel easel = new Easel(path)) {
            for (Mount mount : Mount.values()) {
                Raster shown = easel.set(202, 122, view(lens(mount), DewarpKind.QUAD, aims), Treatment.NONE)
                        .show(film(lens(mount)));

                for (int i = 0; i < aims.length; i++) {
                    assertThat(part(shown, i % 2 * 102, i / 2 * 62, 100, 60)
                                    .worstErrorFrom(Optics.pinhole(mount, aims[i], 100, 60, Way::colour)))
                            .as("%s at %s", mount, aims[i])
                            .isLessThan(STEPS);
                }
                assertThat(List.of(shown.at(100, 20), shown.at(20, 61))).containsOnly(Rgb.grey(0));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void panorama_onEachMount_runsEvenlyRoundTheHorizonWithNoSeam(RenderPath path) {
        try (Easel easel = new Easel(path)) {
            for (Mount mount : Mount.values()) {
                boolean wall = mount == Mount.WALL;
                double span = wall ? 120 : 360;
                Projection view = view(lens(mount), DewarpKind.PANORAMA, new Orbit(30, wall ? 20 : 70, span));

                Raster shown = easel.set(240, 30, view, Treatment.NONE).show(film(lens(mount)));

                // Mercator's projection about 20 degrees off the horizon. Seen from below, clockwise is westward.
                double middle = Math.log(Math.tan(Math.toRadians(45 + 10))) * (mount == Mount.FLOOR ? 1 : -1);
                Raster expected = shown.repainted((x, y) -> {
                    double height = middle - Math.toRadians(span) * (y + 0.5 - 15) / 240;
                    return Way.of(
                                    (mount == Mount.FLOOR ? -30 : 30) + span * ((x + 0.5) / 240 - 0.5),
                                    Math.toDegrees(2 * Math.atan(Math.exp(height))) - 90)
                            .colour();
                });
                assertThat(shown.worstErrorFrom(expected)).as("%s", mount).isLessThan(STEPS);
            }
        }
    }

    /** The circle is off centre and runs past the picture, whose pixels are not square. */
    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void view_ofATurnedOrMirroredCamera_isThatOfThePictureAsItIsShown(RenderPath path) {
        Orbit aim = new Orbit(60, 35, 60);
        Lens shownLens = new Lens(Mount.CEILING, Curve.EQUIDISTANT, 0.45, 0.55, 0.6, 200);
        Raster upright = Optics.film(shownLens, 160, 200, 1.5, Way::colour);
        // A quarter turn clockwise and then a mirror swap the axes.
        Raster sent = Raster.of(200, 160, (x, y) -> upright.at(/* x= */ y, /* y= */ x));
        Lens lens = new Lens(Mount.CEILING, Curve.EQUIDISTANT, 0.55, 0.45, 0.5, 200);
        Projection turned =
                new Projection(200 / 240.0, new Region(0.1, 0.1, 0.5, 0.5), 1, true, Fit.COVER, new Zoom(3, 0.2, 0.2));
        try (Easel easel = new Easel(path)) {
            easel.set(160, 90, turned.withDewarp(new Dewarp(lens, DewarpKind.VIRTUAL, List.of(aim))), Treatment.NONE);

            assertThat(easel.show(Sheet.of(sent))
                            .worstErrorFrom(Optics.pinhole(Mount.CEILING, aim, 160, 90, Way::colour)))
                    .isLessThan(STEPS);
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void click_inAnyKindOfTile_aimsAViewAtWhatWasClicked(RenderPath path) {
        Rect tile = new Rect(0, 0, 200, 160);
        try (Easel easel = new Easel(path)) {
            for (Mount mount : Mount.values()) {
                Sheet sheet = film(lens(mount));
                for (DewarpKind kind : DewarpKind.values()) {
                    Projection clicked = new Projection(
                            0,
                            Region.WHOLE,
                            3,
                            true,
                            Fit.CONTAIN,
                            new Zoom(1.5, 0.4, 0.6),
                            Dewarp.of(lens(mount), kind));
                    Rgb there = easel.set(200, 160, clicked, Treatment.NONE)
                            .show(sheet)
                            .at(130, 50);

                    Orbit direction = new Sighting(clicked, PICTURE, tile)
                            .directionAt(130, 50)
                            .orElseThrow();
                    Dewarp aimed = Dewarp.of(lens(mount), DewarpKind.VIRTUAL).aimedAt(0, direction);

                    Raster shown = easel.set(201, 161, clicked.withDewarp(aimed), Treatment.NONE)
                            .show(sheet);
                    assertThat(shown.at(100, 80).stepsFrom(there))
                            .as("%s, %s", mount, kind)
                            .isLessThan(STEPS + 1);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void view_pastTheRimOrThePicturesEdge_fadesToBlackWithinAPixel(RenderPath path) {
        Sheet white = Sheet.of(Raster.of(SIDE, SIDE, (x, y) -> Rgb.grey(1)));
        Orbit aim = new Orbit(0, 80, 90);
        try (Easel easel = new Easel(path)) {
            // The first lens ends 80 degrees from the axis, and the second one's picture does.
            for (Lens lens : List.of(
                    new Lens(Mount.CEILING, Curve.EQUIDISTANT, 0.5, 0.5, 0.4, 160),
                    new Lens(Mount.CEILING, Curve.EQUIDISTANT, 0.5, 0.5, 0.625, 200))) {
                Raster shown = easel.set(201, 121, view(lens, DewarpKind.VIRTUAL, aim), Treatment.NONE)
                        .show(white);

                assertThat(IntStream.range(0, 60).mapToObj(y -> shown.at(100, y)))
                        .containsOnly(Rgb.grey(0));
                assertThat(shown.at(100, 60).green()).isBetween(0.4, 0.6);
                assertThat(IntStream.range(62, 121).mapToObj(y -> shown.at(100, y)))
                        .containsOnly(Rgb.grey(1));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void photo_ofEachKind_isTheViewInItsNaturalSize(RenderPath path) {
        Lens lens = lens(Mount.CEILING);
        Sheet sheet = film(lens);
        try (Easel easel = new Easel(path)) {
            for (DewarpKind kind : DewarpKind.values()) {
                Projection view = view(lens, kind);

                Raster photo = easel.photograph(sheet, view, Treatment.NONE);

                Rect all = new Rect(0, 0, photo.width(), photo.height());
                assertThat(all.size()).isEqualTo(view.naturalSize(PICTURE));
                for (int i = 0; i < 4; i++) {
                    int x = photo.width() * (1 + i % 2) / 3;
                    int y = photo.height() * (1 + i / 2) / 3;
                    Orbit direction =
                            new Sighting(view, PICTURE, all).directionAt(x, y).orElseThrow();
                    assertThat(photo.at(x, y)
                                    .stepsFrom(Optics.wayOf(Mount.CEILING, direction)
                                            .colour()))
                            .as("%s at %d, %d", kind, x, y)
                            .isLessThan(STEPS);
                }
            }
        }
    }
}
