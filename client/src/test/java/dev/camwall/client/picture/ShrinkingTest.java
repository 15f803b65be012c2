package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Treatment;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShrinkingTest {
    private static final ColorOverride FULL_RANGE = new ColorOverride(null, true, null);
    private static final int CELL = 108;

    /** Rings that grow finer from the centre, until they are two pixels apart at the left and right edges. */
    private static Raster zonePlate(int width, int height, int shift) {
        return Raster.of(
                width,
                height,
                (x, y) -> Rgb.grey(Math.round(127.5
                                + 127.5
                                        * Math.cos(Math.PI
                                                * (Math.pow(x + shift - width / 2.0, 2) + Math.pow(y - height / 2.0, 2))
                                                / width))
                        / 255.0));
    }

    private static Sheet sheetOf(Raster grey) {
        return sheetOf(PixelFormat.NV12, grey);
    }

    private static Sheet sheetOf(PixelFormat format, Raster grey) {
        return Sheet.of(
                format,
                grey.width(),
                grey.height(),
                0,
                (x, y, component) ->
                        component > 0 ? 128 : (int) Math.round(grey.at(x, y).green() * 255));
    }

    @ParameterizedTest
    @CsvSource({"SHADER, 4", "SOFTWARE, 4", "SHADER, 12", "SOFTWARE, 12"})
    void zonePlate_shrunk_isWithinTwoStepsOfAnAreaAverage(RenderPath path, int times) {
        try (Easel easel = new Easel(path).set(960 / times, 528 / times, Easel.with(FULL_RANGE))) {
            for (int shift = 0; shift < 2; shift++) {
                Raster plate = zonePlate(960, 528, shift);
                assertThat(easel.show(sheetOf(plate)).worstErrorFrom(plate.shrunk(times)))
                        .isLessThanOrEqualTo(2);
            }
        }
    }

    /** The reference repeats each pixel twice, and then averages five. */
    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void zonePlate_shrunkByNoWholeNumber_isStillAnAreaAverage(RenderPath path) {
        Raster plate = zonePlate(320, 180, 0);
        try (Easel easel = new Easel(path).set(128, 72, Easel.with(FULL_RANGE))) {
            assertThat(easel.show(sheetOf(plate))
                            .worstErrorFrom(Raster.of(640, 360, (x, y) -> plate.at(x / 2, y / 2))
                                    .shrunk(5)))
                    .isLessThanOrEqualTo(3);
        }
    }

    /**
     * A tile that is narrower than its cell by the gap shows the same pixels as the cell would, without the last two. The
     * shader itself shrinks by less than half, and is given the whole picture for that.
     */
    @ParameterizedTest
    @CsvSource({"SOFTWARE, 1/1 3/4 1/2 3/8 1/3 1/4 1/6", "SHADER, 1/2 1/4"})
    void zonePlate_inATileOfAGrid_isAnAreaAverageAtTheCellsScale(RenderPath path, String ratios) {
        try (Easel easel = new Easel(path)) {
            for (String ratio : ratios.split(" ")) {
                int kept = ratio.charAt(0) - '0';
                int outOf = ratio.charAt(2) - '0';
                Raster plate = zonePlate(CELL * outOf / kept, CELL * outOf / kept, 0);
                Raster wanted = Raster.of(CELL * outOf, CELL * outOf, (x, y) -> plate.at(x / kept, y / kept))
                        .shrunk(outOf);
                Raster shown = easel.set(CELL - 2, CELL - 2, Easel.with(FULL_RANGE))
                        .showCopied(sheetOf(PixelFormat.I420, plate));
                assertThat(shown.worstErrorFrom(Raster.of(CELL - 2, CELL - 2, wanted::at)))
                        .as(ratio)
                        .isLessThanOrEqualTo(2);
            }
        }
    }

    /** The mask is placed on the whole picture, and would lie beside what it hides on a trimmed one. */
    @Test
    void mask_addedToATrimmedTile_hidesItsPartFromTheFirstDraw() {
        Raster secret = Raster.of(320, 240, (x, y) -> Rgb.grey(x >= 280 && x < 300 ? 1 : 0));
        Sheet sheet = sheetOf(PixelFormat.I420, secret);
        List<Point> corners =
                List.of(new Point(0.875, 0), new Point(0.9375, 0), new Point(0.9375, 1), new Point(0.875, 1));
        Treatment masked = new Treatment(FULL_RANGE, List.of(new Mask(corners, false)), List.of(), null);
        try (Easel easel = new Easel(RenderPath.SOFTWARE)) {
            assertThat(brightest(easel.set(238, 178, Easel.with(FULL_RANGE)).show(sheet)))
                    .isOne();
            assertThat(brightest(easel.set(238, 178, masked).read())).isLessThan(0.3);
            Raster shown = easel.show(sheet);
            assertThat(brightest(shown)).isLessThan(0.3);
            assertThat(shown.at(100, 100)).isEqualTo(Rgb.grey(0));
        }
    }

    private static double brightest(Raster picture) {
        return picture.pixels().stream().mapToDouble(Rgb::green).max().orElseThrow();
    }

    /** Chroma is averaged where it lies, and so ends up less than half a pixel from where swscale would put it. */
    @Test
    void colourEdge_shrunkByAnExactRatio_staysInItsPlace() {
        Sheet sheet = Sheet.of(
                PixelFormat.I420,
                320,
                240,
                0,
                (x, y, component) -> component == 0 || x < 160 || y < 120 ? 128 : component == 1 ? 90 : 170);
        try (Easel easel = new Easel(RenderPath.SOFTWARE)) {
            for (int width : List.of(240, 160, 80)) {
                int height = width * 3 / 4;
                Raster shown = easel.set(width, height, Easel.with(FULL_RANGE)).show(sheet);
                Rgb grey = shown.at(0, 0);
                Rgb orange = shown.at(width - 1, height - 1);
                assertThat(orange.red() - orange.blue()).isGreaterThan(0.4);
                assertThat(shown.worstErrorFrom(
                                shown.repainted((x, y) -> x < width / 2 || y < height / 2 ? grey : orange)))
                        .isZero();
            }
        }
    }

    /** A texture that wraps, or an earlier and larger picture in it, would show at an edge. */
    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void edges_shrunkOrEnlarged_takeNothingFromTheOtherSide(RenderPath path) {
        try (Easel easel = new Easel(path)) {
            for (int width : List.of(22, 250)) {
                easel.set(width, 60, Easel.with(FULL_RANGE)).show(sheetOf(Raster.of(128, 128, (x, y) -> Rgb.grey(1))));
                Raster shown = easel.show(sheetOf(Raster.of(101, 99, (x, y) -> Rgb.grey(x < 50 && y < 50 ? 1 : 0))));
                assertThat(List.of(shown.at(0, 0), shown.at(width - 1, 0), shown.at(0, 59), shown.at(width - 1, 59)))
                        .containsExactly(Rgb.grey(1), Rgb.grey(0), Rgb.grey(0), Rgb.grey(0));
            }
        }
    }
}
