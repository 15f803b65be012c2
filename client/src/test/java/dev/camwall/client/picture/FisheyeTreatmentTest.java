package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.picture.Optics.Way;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Orbit;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Inspection;
import dev.camwall.renderer.scene.Treatment;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Formats, filtering, masks and effects in dewarped views. */
class FisheyeTreatmentTest {
    private static final Lens LENS = new Lens(Lens.Mount.CEILING, Lens.Curve.EQUIDISTANT, 0.5, 0.5, 0.5, 180);
    private static final Rgb GREY = Rgb.of(0x303030);

    /** A diamond in the east, since slanting edges are the hardest to seal. */
    private static final List<Point> DIAMOND =
            List.of(new Point(0.55, 0.5), new Point(0.75, 0.3), new Point(0.95, 0.5), new Point(0.75, 0.7));

    private static Projection view(DewarpKind kind, Orbit... aims) {
        return Projection.PLAIN.withDewarp(new Dewarp(LENS, kind, List.of(aims)));
    }

    private static Treatment masked(Mask... masks) {
        return new Treatment(ColorOverride.NONE, List.of(masks), List.of(), null);
    }

    private static Sheet withSecret(PixelFormat format, int side, int secret) {
        return Sheet.of(
                format,
                side,
                side,
                0,
                (x, y, component) -> Math.abs((x + 0.5) / side - 0.75) + Math.abs((y + 0.5) / side - 0.5) < 0.2
                        ? secret
                        : 110 + 10 * component + 40 * x / side);
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void solidMask_inAnyViewOfAnyStream_letsNothingThrough(RenderPath path) {
        Random random = new Random(11);
        Mask solid = new Mask(DIAMOND, false);
        Mask beside = new Mask(List.of(new Point(0.5, 0.1), new Point(0.9, 0.2), new Point(0.7, 0.5)), true);
        try (Easel easel = new Easel(path)) {
            for (int round = 0; round < 25; round++) {
                DewarpKind kind = List.of(DewarpKind.values()).get(round % 5);
                // At a slanting edge, from very close to very wide.
                Orbit aim = new Orbit(112, 29, 5 + 355 * Math.pow(random.nextDouble(), 4));
                easel.set(
                        24 + random.nextInt(130),
                        24 + random.nextInt(90),
                        view(kind, aim),
                        round % 3 == 0 ? masked(solid, beside) : masked(solid));
                PixelFormat format = round % 2 == 0 ? PixelFormat.NV12 : PixelFormat.I420;
                int side = 100 + random.nextInt(200);

                Raster dark = easel.show(withSecret(format, side, 0));

                assertThat(easel.show(withSecret(format, side, 255)).worstErrorFrom(dark))
                        .as("round %d: %s at %s", round, kind, aim)
                        .isZero();
                assertThat(dark.pixels().contains(GREY))
                        .as("round %d has the mask in sight", round)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void masks_inAView_coverTheirPartOfTheSceneAndFollowAChange(RenderPath path) {
        Sheet fine = Sheet.of(Raster.of(288, 288, (x, y) -> Rgb.grey((x + y) % 2 == 0 ? 0.4 : 0.8)));
        Projection inside = view(DewarpKind.VIRTUAL, new Orbit(90, 45, 30));
        Projection outside = view(DewarpKind.VIRTUAL, new Orbit(90, 85, 5));
        try (Easel easel = new Easel(path)) {
            Treatment solid = masked(new Mask(DIAMOND, false));
            easel.set(64, 36, inside, Treatment.NONE).show(fine);
            assertThat(easel.set(64, 36, inside, solid).read().pixels()).containsOnly(GREY);
            assertThat(easel.photograph(fine, inside, solid).at(320, 180)).isEqualTo(GREY);
            assertThat(easel.set(64, 36, outside, solid).read().at(32, 0)).isNotEqualTo(GREY);

            Raster blocks =
                    easel.set(64, 36, inside, masked(new Mask(DIAMOND, true))).read();
            assertThat(blocks.worstErrorFrom(blocks.map(any -> Rgb.grey(0.6)))).isLessThan(2);

            Treatment undrawable = masked(new Mask(Collections.nCopies(65, DIAMOND.get(0)), false));
            assertThat(easel.set(64, 36, inside, undrawable).read().pixels()).containsOnly(Rgb.of(Theme.PANEL));
            assertThatThrownBy(() -> easel.photograph(fine, inside, undrawable)).hasMessageContaining("withheld");
        }
    }

    /** The picture is handed over whole, as from a hardware decoder. One tap for a pixel would be up to 127 out. */
    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void view_thatShrinksThePicture_averagesItsDetail(RenderPath path) {
        Sheet stripes = Sheet.of(PixelFormat.RGB32, 600, 600, 0, (x, y, component) -> 255 * (x / 2 % 2));
        try (Easel easel = new Easel(path)) {
            for (Projection view : List.of(view(DewarpKind.VIRTUAL, new Orbit(30, 0, 60)), view(DewarpKind.PANORAMA))) {
                Raster shown = easel.set(24, 12, view, Treatment.NONE).show(stripes, ColorSpace.RGB);

                Raster middle = Raster.of(24, 6, (x, y) -> shown.at(x, y + 3));
                assertThat(middle.worstErrorFrom(middle.map(any -> Rgb.grey(0.5))))
                        .isLessThan(25);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void colours_ofEachFormatAndOfHdr_areThoseOfTheRoundPicture(RenderPath path) {
        Treatment hdr = Easel.with(new ColorOverride(ColorSpace.Matrix.BT2020, false, ColorSpace.Transfer.PQ));
        try (Easel easel = new Easel(path)) {
            for (PixelFormat format : PixelFormat.values()) {
                int unit = format == PixelFormat.P010 ? 24 : format.name().startsWith("RGB5") ? 1 : 6;
                Sheet sheet = Sheet.of(format, 32, 32, 0, (x, y, component) -> unit * (18 + 3 * component));
                Treatment treatment = format == PixelFormat.P010 ? hdr : Treatment.NONE;

                Rgb round = easel.set(32, 32, view(DewarpKind.ROUND), treatment)
                        .show(sheet)
                        .at(16, 16);

                assertThat(easel.set(32, 32, view(DewarpKind.VIRTUAL), treatment)
                                .show(sheet)
                                .at(16, 16)
                                .stepsFrom(round))
                        .as("%s", format)
                        .isLessThan(format.name().startsWith("RGB5") ? 9 : 4);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void effects_workOnTheViewAndStartOverWhenItTurns(RenderPath path) {
        Sheet room = Sheet.of(Optics.film(LENS, 200, 200, 1, Way::colour));
        Orbit north = new Orbit(0, 40, 60);
        Orbit south = new Orbit(180, 40, 60);
        Treatment motion = Easel.with(new TunedEffect(Effects.named("motion")));
        try (Easel easel = new Easel(path)) {
            easel.set(80, 48, view(DewarpKind.VIRTUAL, north), Easel.with(new TunedEffect(Effects.named("grayscale"))));
            assertThat(easel.show(room)
                            .worstErrorFrom(Optics.pinhole(
                                    LENS.mount(),
                                    north,
                                    80,
                                    48,
                                    way -> Rgb.grey(way.colour().luma()))))
                    .isLessThan(2);

            easel.set(80, 48, view(DewarpKind.VIRTUAL, north), motion).show(room);
            Raster expected = Optics.pinhole(LENS.mount(), south, 80, 48, Way::colour);
            assertThat(easel.set(80, 48, view(DewarpKind.VIRTUAL, south), motion)
                            .read()
                            .worstErrorFrom(expected))
                    .isLessThan(2);
            assertThat(easel.show(room).worstErrorFrom(expected)).isLessThan(2);
            Raster changed = easel.show(Sheet.of(Raster.of(200, 200, (x, y) -> Rgb.grey(1))));
            assertThat(changed.at(40, 24).red())
                    .isGreaterThan(changed.at(40, 24).green() + 0.3);

            Treatment uAlone =
                    new Treatment(new ColorOverride(null, true, null), List.of(), List.of(), Inspection.Plane.U);
            Sheet flat = Sheet.of(PixelFormat.NV12, 32, 32, 0, (x, y, component) -> 60 + 30 * component);
            assertThat(easel.set(80, 48, view(DewarpKind.VIRTUAL, south), uAlone)
                            .show(flat)
                            .at(40, 24)
                            .stepsFrom(Rgb.grey(90 / 255.0)))
                    .isLessThan(1.5);
        }
    }
}
