package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.renderer.handover.RenderPath;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShrinkingTest {
    private static final ColorOverride FULL_RANGE = new ColorOverride(null, true, null);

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
        return Sheet.of(
                PixelFormat.NV12,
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
