package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Treatment;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Two pictures that differ only behind a solid mask must give the very same pixels, whatever is done to them. */
class MasksTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;
    private static final Rgb GREY = Rgb.of(0x303030);

    /** An L, so that it is not convex. */
    private static final List<Point> CORNERS = corners(0.25, 0.2, 0.45, 0.2, 0.45, 0.5, 0.7, 0.5, 0.7, 0.8, 0.25, 0.8);

    private static final Mask SOLID = new Mask(CORNERS, false);

    private static List<Point> corners(double... places) {
        return IntStream.range(0, places.length / 2)
                .mapToObj(i -> new Point(places[2 * i], places[2 * i + 1]))
                .toList();
    }

    private static boolean isHidden(double x, double y) {
        return x > 0.25 && y < 0.8 && ((x < 0.45 && y > 0.2) || (x < 0.7 && y > 0.5));
    }

    private static Sheet withSecret(PixelFormat format, int width, int height, int secret) {
        return Sheet.of(
                format,
                width,
                height,
                0,
                (x, y, component) -> isHidden((x + 0.5) / width, (y + 0.5) / height)
                        ? secret
                        : 90 + 20 * component + 40 * x / width);
    }

    private static Treatment masked(List<TunedEffect> effects, Mask... masks) {
        return new Treatment(ColorOverride.NONE, List.of(masks), effects, null);
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void solidMask_inAnyViewOfAnyStream_letsNothingThrough(RenderPath path) {
        Random random = new Random(7);
        List<List<TunedEffect>> chains = List.of(
                List.of(),
                List.of(),
                Stream.of("blur", "sobel", "overlay")
                        .map(Effects::named)
                        .map(TunedEffect::new)
                        .toList(),
                List.of(new TunedEffect(Effects.named("low_light"))));
        Mask beside = new Mask(corners(0.4, 0.1, 0.9, 0.1, 0.9, 0.6, 0.4, 0.6), true);
        try (Easel easel = new Easel(path)) {
            for (int round = 0; round < 60; round++) {
                Projection view = new Projection(
                        0,
                        random.nextInt(4) == 0 ? new Region(0.1, 0.15, 0.7, 0.8) : Region.WHOLE,
                        random.nextInt(4),
                        random.nextBoolean(),
                        List.of(Fit.values()).get(random.nextInt(3)),
                        random.nextBoolean()
                                ? Zoom.NONE
                                : new Zoom(
                                        1 + 15 * Math.pow(random.nextDouble(), 3),
                                        random.nextDouble(),
                                        random.nextDouble()));
                List<TunedEffect> effects = chains.get(random.nextInt(chains.size()));
                easel.set(
                        16 + random.nextInt(240),
                        16 + random.nextInt(180),
                        view,
                        random.nextInt(4) == 0 ? masked(effects, SOLID, beside) : masked(effects, SOLID));
                PixelFormat format = List.of(PixelFormat.NV12, PixelFormat.I420, PixelFormat.YUY2, PixelFormat.RGB24)
                        .get(random.nextInt(4));
                int width = 64 + random.nextInt(400);

                Raster dark = easel.show(withSecret(format, width, width * 9 / 16, 0));

                assertThat(easel.show(withSecret(format, width, width * 9 / 16, 255))
                                .worstErrorFrom(dark))
                        .as("round %d: %s of %s", round, view, format)
                        .isZero();
                assertThat(dark.pixels()).as("round %d is drawn", round).doesNotContain(Rgb.of(Theme.PANEL));
            }
        }
    }

    /** These are trimmed and shrunk by libyuv, or by swscale if packed. The CPU fills in the mask, unless the tile is turned. */
    @Test
    void solidMask_onATileJustShortOfAnExactRatio_letsNothingThrough() {
        Random random = new Random(3);
        try (Easel easel = new Easel(RenderPath.SOFTWARE)) {
            for (int round = 0; round < 24; round++) {
                int width = List.of(216, 288, 432, 576, 648, 864).get(round % 6);
                Projection view =
                        new Projection(0, Region.WHOLE, round % 4 == 3 ? 2 : 0, false, Fit.STRETCH, Zoom.NONE);
                double left = random.nextDouble(0.5, 0.8);
                double top = random.nextDouble(0.5, 0.8);
                Mask mask = new Mask(
                        corners(left, top, left + 0.15, top, left + 0.15, top + 0.15, left, top + 0.15), false);
                PixelFormat format = round % 5 == 4 ? PixelFormat.YUY2 : PixelFormat.I420;
                easel.set(216 - random.nextInt(3), 108 - random.nextInt(3), view, masked(List.of(), mask));
                List<Raster> shown = Stream.of(0, 255)
                        .map(secret -> easel.show(Sheet.of(
                                format,
                                width,
                                width / 2,
                                0,
                                (x, y, component) -> Math.abs((x + 0.5) / width - left - 0.075) < 0.075
                                                && Math.abs((y + 0.5) * 2 / width - top - 0.075) < 0.075
                                        ? secret
                                        : 128)))
                        .toList();

                assertThat(shown.get(0).worstErrorFrom(shown.get(1)))
                        .as("round %d", round)
                        .isZero();
                assertThat(shown.get(0).pixels()).contains(GREY).doesNotContain(Rgb.of(Theme.PANEL));
            }
        }
    }

    @Test
    void solidMask_movedOverAPictureThatIsNotSentAgain_movesAtOnce() {
        Mask corner = new Mask(corners(0, 0, 0.2, 0, 0.2, 0.2, 0, 0.2), false);
        try (Easel easel = new Easel(RenderPath.SOFTWARE).set(160, 90, masked(List.of(), corner))) {
            assertThat(easel.show(withSecret(PixelFormat.NV12, WIDTH, HEIGHT, 255))
                            .at(56, 54))
                    .isNotEqualTo(GREY);

            Raster moved = easel.set(160, 90, masked(List.of(), SOLID)).read();
            assertThat(moved.at(56, 54)).isEqualTo(GREY);
            assertThat(moved.at(10, 5)).isNotEqualTo(GREY);
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void solidMask_coversItsPolygonAndLittleMore(RenderPath path) {
        try (Easel easel = new Easel(path).set(256, 144, masked(List.of(), SOLID))) {
            Sheet sheet = withSecret(PixelFormat.NV12, WIDTH, HEIGHT, 255);
            Treatment enhanced = masked(List.of(new TunedEffect(Effects.named("sobel"))), SOLID);
            for (Raster shown : List.of(easel.show(sheet), easel.photograph(sheet, Projection.PLAIN, enhanced))) {
                Raster covered = shown.map(pixel -> Rgb.grey(pixel.equals(GREY) ? 1 : 0));
                Raster polygon = shown.repainted(
                        (x, y) -> Rgb.grey(isHidden((x + 0.5) / shown.width(), (y + 0.5) / shown.height()) ? 1 : 0));
                assertThat(covered.worstErrorFrom(covered.repainted((x, y) ->
                                polygon.at(x, y).green() == 1
                                        ? Rgb.grey(1)
                                        : IntStream.range(0, 121)
                                                        .allMatch(i -> polygon.at(x + i % 11 - 5, y + i / 11 - 5)
                                                                        .green()
                                                                == 0)
                                                ? Rgb.grey(0)
                                                : covered.at(x, y))))
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void pixelatedMask_zoomedInto_showsOnlyTheMeansOfItsBlocks(RenderPath path) {
        Raster fine = Raster.of(WIDTH, HEIGHT, (x, y) -> Rgb.grey(((x + y) % 2 == 0 ? 0.1 : 0.5) + (x / 10 % 2) * 0.4));
        Projection closer = Easel.STRETCHED.withZoom(new Zoom(16, 110.0 / WIDTH, 0.6));
        try (Easel easel = new Easel(path).set(200, 100, closer, masked(List.of(), new Mask(CORNERS, true)))) {
            Raster shown = easel.show(Sheet.of(fine));

            assertThat(shown.worstErrorFrom(shown.repainted((x, y) -> Rgb.grey(x < 100 ? 0.3 : 0.7))))
                    .isLessThan(2);
        }
    }

    @Test
    void polygon_thatCrossesItself_hasNoHole() {
        Mask star = new Mask(corners(0.5, 0.05, 0.8, 0.95, 0.05, 0.4, 0.95, 0.4, 0.2, 0.95), false);
        try (Easel easel = new Easel(RenderPath.SOFTWARE).set(200, 200, masked(List.of(), star))) {
            assertThat(easel.show(withSecret(PixelFormat.NV12, WIDTH, HEIGHT, 255))
                            .at(100, 110))
                    .isEqualTo(GREY);
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void mask_thatCannotBeDrawn_withholdsThePicture(RenderPath path) {
        Treatment undrawable = masked(
                List.of(),
                new Mask(
                        Collections.nCopies(11, CORNERS).stream()
                                .flatMap(List::stream)
                                .toList(),
                        false));
        Sheet sheet = withSecret(PixelFormat.NV12, WIDTH, HEIGHT, 255);
        try (Easel easel = new Easel(path).set(64, 36, undrawable)) {
            assertThat(easel.show(sheet).pixels()).containsOnly(Rgb.of(Theme.PANEL));
            assertThat(easel.screen.problem()).contains("withheld");
            assertThatThrownBy(() -> easel.photograph(sheet, Projection.PLAIN, undrawable))
                    .hasMessageContaining("withheld");
        }
    }

    /** The software path's picture is then only the part that was zoomed into. */
    @Test
    void mask_addedOverAPictureThatIsNotSentAgain_hidesItAtOnce() {
        Projection closer = Easel.STRETCHED.withZoom(new Zoom(8, 0.35, 0.6));
        try (Easel easel = new Easel(RenderPath.SOFTWARE).set(64, 36, closer, Treatment.NONE)) {
            Rgb secret =
                    easel.show(withSecret(PixelFormat.NV12, WIDTH, HEIGHT, 255)).at(30, 20);

            assertThat(easel.set(64, 36, closer, masked(List.of(), SOLID))
                            .read()
                            .pixels())
                    .doesNotContain(secret);
        }
    }
}
