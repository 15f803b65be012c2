package dev.camwall.client.picture;

import dev.camwall.media.picture.ColorSpace.Matrix;
import dev.camwall.media.picture.ColorSpace.Transfer;

/** The formulas of ITU-R BT.601, BT.709, BT.2020 and BT.2100. */
final class Standards {
    private Standards() {}

    static Rgb toRgb(Matrix matrix, boolean fullRange, int bits, double y, double u, double v) {
        double scale = 1 << (bits - 8);
        double most = (1 << bits) - 1;
        double luma = fullRange ? y / most : (y - 16 * scale) / (219 * scale);
        double cb = (u - 128 * scale) / (fullRange ? most : 224 * scale);
        double cr = (v - 128 * scale) / (fullRange ? most : 224 * scale);
        Rgb weights = switch (matrix) {
            case BT601 -> new Rgb(0.299, 0.587, 0.114);
            case BT709, NONE -> new Rgb(0.2126, 0.7152, 0.0722);
            case BT2020 -> new Rgb(0.2627, 0.6780, 0.0593);
        };
        double red = luma + 2 * (1 - weights.red()) * cr;
        double blue = luma + 2 * (1 - weights.blue()) * cb;
        return new Rgb(red, (luma - weights.red() * red - weights.blue() * blue) / weights.green(), blue).clamped();
    }

    /** The signal for a grey of this many nits, on a display of 1000. */
    static double signalOf(Transfer transfer, double nits) {
        if (transfer == Transfer.PQ) {
            double power = Math.pow(nits / 10_000, 2610.0 / 16384);
            return Math.pow((3424.0 / 4096 + 2413.0 / 128 * power) / (1 + 2392.0 / 128 * power), 2523.0 / 32);
        }
        double scene = Math.pow(nits / 1000, 1 / 1.2);
        return scene <= 1.0 / 12 ? Math.sqrt(3 * scene) : 0.17883277 * Math.log(12 * scene - 0.28466892) + 0.55991073;
    }
}
