package dev.camwall.decoder.raw;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Eight colour bars at full strength, over a grey ramp, over a strip in which a block moves. */
final class ColorBars implements RawPictures {
    private static final List<Integer> COLOURS =
            List.of(0xFFFFFF, 0xFFFF00, 0x00FFFF, 0x00FF00, 0xFF00FF, 0xFF0000, 0x0000FF, 0x000000);
    private static final double CROSSING_SECONDS = 4;

    private final RawLayout layout;
    private final ColorSpace.Matrix matrix;
    private final double fps;
    private final int rampTop;
    private final int stripTop;

    ColorBars(RawLayout layout, double fps) {
        this.layout = layout;
        this.fps = fps;
        matrix = layout.picture().color().matrix();
        rampTop = layout.height() * 3 / 4 & ~1;
        stripTop = layout.height() * 7 / 8 & ~1;
    }

    @Override
    public void fill(long number, ByteBuffer into) {
        int width = layout.width();
        double block = number / fps % CROSSING_SECONDS / CROSSING_SECONDS * width;
        into.order(ByteOrder.LITTLE_ENDIAN);
        band(into, 0, rampTop, x -> COLOURS.get(x * COLOURS.size() / width));
        band(into, rampTop, stripTop, x -> x * 256 / width * 0x010101);
        band(into, stripTop, layout.height(), x -> x >= block && x < block + width / 32.0 ? 0xFFFFFF : 0x202020);
    }

    /** Paints one row of each plane, and copies it downwards. */
    private void band(ByteBuffer picture, int top, int bottom, IntUnaryOperator rgbAt) {
        PixelFormat format = layout.format();
        for (int plane = 0; plane < format.planeCount() && top < bottom; plane++) {
            int stride = layout.stride(plane);
            int first = layout.offset(plane) + format.planeHeight(plane, top) * stride;
            int end = layout.offset(plane) + format.planeHeight(plane, bottom) * stride;
            int samples = format.planeWidth(plane, layout.width());
            int step = samples < layout.width() ? 2 : 1;
            picture.position(first);
            for (int sample = 0; sample < samples; sample++) {
                int x = sample * step;
                long bytes = sample(plane, rgbAt.applyAsInt(x), rgbAt.applyAsInt(Math.min(x + 1, layout.width() - 1)));
                for (int i = 0; i < format.sampleBytes(plane); i++) {
                    picture.put((byte) (bytes >> (Byte.SIZE * i)));
                }
            }
            for (int row = first + stride; row < end; row += stride) {
                picture.put(row, picture, first, stride);
            }
        }
    }

    /** Its first byte is the lowest. */
    private long sample(int plane, int rgb, int nextRgb) {
        int red = rgb >> 16;
        int green = (rgb >> 8) & 255;
        int blue = rgb & 255;
        long y = luma(rgb);
        long u = Math.round(128 + (blue - weigh(rgb)) / (2 - 2 * matrix.blue()) * 224 / 255);
        long v = Math.round(128 + (red - weigh(rgb)) / (2 - 2 * matrix.red()) * 224 / 255);
        return switch (layout.format()) {
            case NV12 -> plane == 0 ? y : u | (v << 8);
            case P010 -> plane == 0 ? y << 8 : (u << 8) | (v << 24);
            case I420 -> plane == 0 ? y : plane == 1 ? u : v;
            case YV12 -> plane == 0 ? y : plane == 1 ? v : u;
            case YUY2 -> y | (u << 8) | (luma(nextRgb) << 16) | (v << 24);
            case UYVY -> u | (y << 8) | (v << 16) | (luma(nextRgb) << 24);
            case RGB24 -> red | (green << 8) | (blue << 16);
            case RGB32 -> rgb;
            case RGB565 -> (red >> 3 << 11) | (green >> 2 << 5) | (blue >> 3);
            case RGB555 -> (red >> 3 << 10) | (green >> 3 << 5) | (blue >> 3);
        };
    }

    private long luma(int rgb) {
        return Math.round(16 + weigh(rgb) * 219 / 255);
    }

    private double weigh(int rgb) {
        return matrix.red() * (rgb >> 16)
                + (1 - matrix.red() - matrix.blue()) * ((rgb >> 8) & 255)
                + matrix.blue() * (rgb & 255);
    }
}
