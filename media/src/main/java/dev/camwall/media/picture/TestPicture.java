package dev.camwall.media.picture;

import java.nio.ByteBuffer;

/**
 * A known picture in NV12 or P010, by which a driver proves that it moves pixels rightly. Its blocks show a wrong place,
 * plane or range. A checkerboard of single samples lies over them, which only a scaler that averages turns flat.
 */
public final class TestPicture {
    public static final int WIDTH = 576;
    public static final int HEIGHT = 320;

    private static final int BLOCK = 64;
    private static final int CHECKER_LEVELS = 8;
    private static final int SCALER_LEVELS = 3;
    /** How far from a block's edge a scaler's filter may still ring, in the samples that it makes. */
    private static final int SCALER_REACH = 3;

    private TestPicture() {}

    /** A plane of a larger picture continues the pattern, as a decoder's padding goes on past the picture. */
    public static void paint(PixelFormat format, int plane, int width, int height, ByteBuffer rows, int strideBytes) {
        for (int y = 0; y < format.planeHeight(plane, height); y++) {
            for (int x = 0; x < format.planeWidth(plane, width); x++) {
                for (int component = 0; component <= plane; component++) {
                    int at = y * strideBytes + topByte(format, plane, x, component);
                    if (format == PixelFormat.P010) {
                        rows.put(at - 1, (byte) 0);
                    }
                    rows.put(at, (byte) level(plane, component, x, y, 0));
                }
            }
        }
    }

    /** Whether the plane holds the picture, after it was halved so many times. At its own size it must be exact. */
    public static boolean matches(PixelFormat format, int plane, int halvings, ByteBuffer rows, int strideBytes) {
        int block = BLOCK >> (plane + halvings);
        int margin = halvings == 0 ? 0 : SCALER_REACH;
        int tolerance = halvings == 0 ? 0 : SCALER_LEVELS;
        for (int y = 0; y < HEIGHT >> (plane + halvings); y++) {
            for (int x = 0; x < WIDTH >> (plane + halvings); x++) {
                boolean inside =
                        Math.min(x % block, y % block) >= margin && Math.max(x % block, y % block) < block - margin;
                for (int component = 0; inside && component <= plane; component++) {
                    int found = rows.get(y * strideBytes + topByte(format, plane, x, component)) & 255;
                    if (Math.abs(found - level(plane, component, x, y, halvings)) > tolerance) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static int topByte(PixelFormat format, int plane, int x, int component) {
        return x * format.sampleBytes(plane) + (component + 1) * format.sampleBytes(0) - 1;
    }

    /** The blocks' levels reach past both ends of limited range. */
    private static int level(int plane, int component, int x, int y, int halvings) {
        int block = BLOCK >> (plane + halvings);
        int mean = CHECKER_LEVELS + (x / block * 37 + y / block * 101 + (plane + component) * 71) % 240;
        return halvings > 0 ? mean : mean + ((x + y) % 2 == 0 ? CHECKER_LEVELS : -CHECKER_LEVELS);
    }
}
