package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.ColorSpace.Matrix;
import dev.camwall.media.picture.ColorSpace.Transfer;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Inspection;
import dev.camwall.renderer.scene.Treatment;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every format on both paths, against the standards' formulas. */
@Tag("slow")
class FormatsTest {
    private static final int COLUMNS = 8;
    private static final int ROWS = 6;

    /** Of a patch of one colour, and of the border that its neighbours' chroma may reach. */
    private static final int SIDE = 16;

    private static final int BORDER = 5;

    /** The first patches are black, white and what lies beyond them; the rest are drawn by lot. */
    private static int sample(PixelFormat format, int x, int y, int component) {
        int patch = Math.min(ROWS - 1, y / SIDE) * COLUMNS + Math.min(COLUMNS - 1, x / SIDE);
        int bits = bitsOf(format, component);
        if (patch < 4) {
            return (component > 0 && !format.isRgb()
                            ? 128
                            : List.of(0, 16, 235, 255).get(patch))
                    << bits
                    >> 8;
        }
        return new SplittableRandom(3L * patch + component).nextInt(1 << bits);
    }

    private static int bitsOf(PixelFormat format, int component) {
        return switch (format) {
            case P010 -> 10;
            case RGB565 -> component == 1 ? 6 : 5;
            case RGB555 -> 5;
            default -> 8;
        };
    }

    private static Rgb expected(PixelFormat format, Matrix matrix, boolean fullRange, int x, int y) {
        double[] values = IntStream.range(0, 3)
                .mapToDouble(component ->
                        sample(format, x, y, component) / (format.isRgb() ? (1 << bitsOf(format, component)) - 1.0 : 1))
                .toArray();
        return format.isRgb()
                ? new Rgb(values[0], values[1], values[2])
                : Standards.toRgb(matrix, fullRange, bitsOf(format, 0), values[0], values[1], values[2]);
    }

    /** The picture's own edges count, as padding or a wrapped texture would show there. */
    private static double worstError(Raster shown, Sheet sheet, Matrix matrix, boolean fullRange) {
        RawLayout layout = sheet.layout();
        return shown.worstErrorFrom(shown.repainted((x, y) -> {
            int across = (int) ((x + 0.5) * layout.width() / shown.width());
            int down = (int) ((y + 0.5) * layout.height() / shown.height());
            return isInside(across, COLUMNS) && isInside(down, ROWS)
                    ? expected(layout.format(), matrix, fullRange, across, down)
                    : shown.at(x, y);
        }));
    }

    private static boolean isInside(int place, int patches) {
        return place < BORDER
                || place >= patches * SIDE - BORDER
                || (place % SIDE >= BORDER && place % SIDE < SIDE - BORDER);
    }

    private static Sheet patches(PixelFormat format, int more, int padding) {
        return Sheet.of(
                format,
                COLUMNS * SIDE + more,
                ROWS * SIDE + more,
                padding,
                (x, y, component) -> sample(format, x, y, component));
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void everyFormat_inEveryMatrixAndRange_isWithinThreeStepsOfTheStandard(RenderPath path) {

        try (Easel easel = new Easel(path)) {
            for (PixelFormat format : PixelFormat.values()) {
                List<Sheet> sheets = List.of(
                        patches(format, 0, 0), patches(format, 1, 0), patches(format, 0, 7), patches(format, 1, 64));
                double allowed = bitsOf(format, 0) == 5 ? 255.0 / 31 : 3;
                for (Matrix matrix :
                        format.isRgb() ? List.of(Matrix.BT601) : List.of(Matrix.BT601, Matrix.BT709, Matrix.BT2020)) {
                    for (boolean full : List.of(false, true)) {
                        for (int width : List.of(128, 64, 192)) {
                            easel.set(width, width * ROWS / COLUMNS, Easel.with(new ColorOverride(matrix, full, null)));
                            for (Sheet sheet : sheets) {
                                assertThat(worstError(easel.show(sheet), sheet, matrix, full))
                                        .as("%s, %s, full range %s, %d wide", sheet.layout(), matrix, full, width)
                                        .isLessThanOrEqualTo(allowed);
                            }
                        }
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void everyFormat_ofOnePixel_fillsTheTile(RenderPath path) {
        try (Easel easel = new Easel(path).set(32, 32, Treatment.NONE)) {
            for (PixelFormat format : PixelFormat.values()) {
                Raster shown =
                        easel.show(Sheet.of(format, 1, 1, 0, (x, y, component) -> sample(format, 100, 20, component)));
                assertThat(shown.worstErrorFrom(shown.map(any -> expected(format, Matrix.BT601, false, 100, 20))))
                        .as(format.id())
                        .isLessThan(9);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "SHADER, 720, 576, BT601",
        "SHADER, 1280, 720, BT709",
        "SOFTWARE, 720, 576, BT601",
        "SOFTWARE, 1280, 720, BT709"
    })
    void matrix_withNoTag_followsTheResolution(RenderPath path, int width, int height, Matrix matrix) {
        try (Easel easel = new Easel(path).set(64, 36, Treatment.NONE)) {
            Raster shown = easel.show(Sheet.of(
                    PixelFormat.NV12,
                    width,
                    height,
                    0,
                    (x, y, component) -> List.of(100, 90, 170).get(component)));
            assertThat(shown.at(30, 20).stepsFrom(Standards.toRgb(matrix, false, 8, 100, 90, 170)))
                    .isLessThan(3);
        }
    }

    /** A ramp of chroma shows at each pixel where its samples were taken to lie. */
    @ParameterizedTest
    @CsvSource({"LEFT, 0, 0.5", "CENTRE, 0.5, 0.5", "TOP_LEFT, 0, 0", "BOTTOM, 0.5, 1"})
    void chroma_ofEachSiting_liesWhereItsTagSays(ColorSpace.Siting siting, double right, double down) {
        Sheet ramps = Sheet.of(
                PixelFormat.NV12,
                12,
                12,
                0,
                (x, y, component) -> List.of(128, 78 + 10 * x, 78 + 10 * y).get(component));
        try (Easel easel = new Easel(RenderPath.SHADER).set(12, 12, Treatment.NONE)) {
            Raster shown = easel.show(ramps, new ColorSpace(Matrix.BT709, true, Transfer.SDR, siting));
            for (int at = 2; at < 10; at++) {
                assertThat(shown.at(at, at)
                                .stepsFrom(Standards.toRgb(
                                        Matrix.BT709, true, 8, 128, 78 + 10 * (at - right), 78 + 10 * (at - down))))
                        .isLessThan(2);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void chroma_halvedWithItsLuma_isNotShifted(RenderPath path) {
        Sheet ramp = Sheet.of(
                PixelFormat.NV12,
                32,
                8,
                0,
                (x, y, component) -> List.of(128, 20 + 7 * x, 128).get(component));
        try (Easel easel = new Easel(path).set(16, 4, Easel.with(new ColorOverride(Matrix.BT709, true, null)))) {
            Raster shown = easel.show(ramp);
            // A pair of pixels, since the software path gives both one chroma sample. Its middle is 17.5 in the sheet.
            Rgb pair = shown.at(8, 1).mix(shown.at(9, 1), 0.5);
            assertThat(pair.stepsFrom(Standards.toRgb(Matrix.BT709, true, 8, 128, 20 + 7 * 17.5, 128)))
                    .isLessThan(3);
        }
    }

    @ParameterizedTest
    @CsvSource({"SHADER, PQ", "SHADER, HLG", "SOFTWARE, PQ", "SOFTWARE, HLG"})
    void hdr_keepsTheMidTonesAndSqueezesTheHighlights(RenderPath path, Transfer transfer) {
        List<Integer> nits = List.of(0, 2, 26, 100, 203, 400, 700, 1000);
        Sheet steps = Sheet.of(
                PixelFormat.P010,
                128,
                16,
                0,
                (x, y, component) -> component > 0
                        ? 512
                        : (int) Math.round(64 + 876 * Standards.signalOf(transfer, nits.get(x / 16))));
        try (Easel easel =
                new Easel(path).set(128, 16, Easel.with(new ColorOverride(Matrix.BT2020, false, transfer)))) {
            Raster shown = easel.show(steps);
            for (int i = 0; i < 4; i++) {
                assertThat(shown.at(16 * i + 8, 8).stepsFrom(Rgb.grey(Math.pow(nits.get(i) / 203.0, 1 / 2.4))))
                        .as("%d nits", nits.get(i))
                        .isLessThan(3);
            }
            List<Double> levels = IntStream.range(3, 8)
                    .mapToObj(i -> shown.at(16 * i + 8, 8).green())
                    .toList();
            assertThat(levels).isSorted().doesNotHaveDuplicates().endsWith(1.0);
        }
    }

    /** The colour is BT.709's red at a quarter of reference white, which BT.2087 gives in BT.2020's primaries. */
    @Test
    void hdr_colour_isBroughtToTheScreensPrimaries() {
        Rgb signal = new Rgb(0.6274, 0.0691, 0.0164).map(share -> Standards.signalOf(Transfer.PQ, share * 203 / 4));
        double luma = 0.2627 * signal.red() + 0.6780 * signal.green() + 0.0593 * signal.blue();
        List<Double> yuv = List.of(
                64 + 876 * luma,
                512 + 896 * (signal.blue() - luma) / 1.8814,
                512 + 896 * (signal.red() - luma) / 1.4746);
        try (Easel easel = new Easel(RenderPath.SHADER)
                .set(16, 16, Easel.with(new ColorOverride(Matrix.BT2020, false, Transfer.PQ)))) {
            Rgb shown = easel.show(Sheet.of(
                            PixelFormat.P010, 16, 16, 0, (x, y, component) -> (int) Math.round(yuv.get(component))))
                    .at(8, 8);
            assertThat(shown.red()).isCloseTo(Math.pow(0.25, 1 / 2.4), within(0.01));
            // Near black, gamma makes much of the rounding to ten bits.
            assertThat(Math.max(shown.green(), shown.blue())).isLessThan(0.05);
        }
    }

    @ParameterizedTest
    @CsvSource({"Y, 100", "U, 90", "V, 170"})
    void plane_alone_isItsSamplesAsGrey(Inspection.Plane plane, int level) {
        Treatment alone = new Treatment(new ColorOverride(null, true, null), List.of(), List.of(), plane);
        try (Easel easel = new Easel(RenderPath.SOFTWARE).set(16, 16, alone)) {
            Raster shown = easel.show(Sheet.of(
                    PixelFormat.I420,
                    16,
                    16,
                    0,
                    (x, y, component) -> List.of(100, 90, 170).get(component)));
            assertThat(shown.at(8, 8).stepsFrom(Rgb.grey(level / 255.0))).isLessThan(1.5);
        }
    }

    @Test
    void largePictures_thatGoRoundTheUploadRing_keepEveryRowInPlace() {
        int rowsInOne = 5;
        try (Easel easel = new Easel(RenderPath.SHADER).set(128, 200, Treatment.NONE)) {
            for (int frame = 0; frame < 6; frame++) {
                IntUnaryOperator level = levelsOf(frame);
                Sheet sheet = Sheet.of(
                        PixelFormat.RGB32,
                        64,
                        200 * rowsInOne,
                        8000,
                        (x, y, component) -> level.applyAsInt(y / rowsInOne));
                Raster shown = easel.show(sheet, ColorSpace.RGB);
                assertThat(shown.worstErrorFrom(shown.repainted((x, y) -> Rgb.grey(level.applyAsInt(y) / 255.0))))
                        .isLessThan(2);
            }
        }
    }

    private static IntUnaryOperator levelsOf(int frame) {
        return row -> (37 * row + 50 * frame) % 256;
    }
}
