package dev.camwall.decoder.frame;

import java.util.Map;

/**
 * Sizes at which recorders keep every second column or row of a camera's picture, and do not say so. Only exact sizes
 * count, since cameras that stand on end and doorbells have true pictures of much the same shapes.
 */
final class RecorderSizes {
    private record Size(int width, int height) {}

    private static final double WIDE = 16.0 / 9;
    private static final double STANDARD = 4.0 / 3;

    private static final Map<Size, Double> SHAPES = Map.ofEntries(
            // Half the width, sold as "1080N", "4M-N", "5MP Lite" and the like.
            shape(640, 720, WIDE),
            shape(944, 1080, WIDE),
            shape(960, 1080, WIDE),
            shape(960, 1088, WIDE),
            shape(1152, 1296, WIDE),
            shape(1280, 1440, WIDE),
            shape(1280, 1520, 2560.0 / 1520),
            shape(1296, 1520, 2592.0 / 1520),
            shape(1344, 1520, 2688.0 / 1520),
            shape(1440, 1616, WIDE),
            shape(1440, 1620, WIDE),
            shape(1480, 1664, WIDE),
            shape(1920, 2160, WIDE),
            shape(1024, 1536, STANDARD),
            shape(1280, 1944, STANDARD),
            shape(1296, 1944, STANDARD),
            // Half of D1's width.
            shape(352, 480, STANDARD),
            shape(352, 576, STANDARD),
            shape(360, 576, STANDARD),
            // One field of PAL or NTSC, as in 2CIF.
            shape(704, 240, STANDARD),
            shape(704, 288, STANDARD),
            shape(720, 240, STANDARD),
            shape(720, 288, STANDARD),
            shape(960, 240, STANDARD),
            shape(960, 288, STANDARD));

    private RecorderSizes() {}

    private static Map.Entry<Size, Double> shape(int width, int height, double aspect) {
        return Map.entry(new Size(width, height), aspect);
    }

    /** For a stream that states none. It is 1 at any other size. */
    static double pixelAspect(int width, int height) {
        Double aspect = SHAPES.get(new Size(width, height));
        return aspect == null ? 1 : aspect * height / width;
    }
}
