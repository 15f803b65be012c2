package dev.camwall.client.picture;

import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One uncompressed picture, laid out from the formats' definitions. All padding has every bit set. */
record Sheet(RawLayout layout, ByteBuffer bytes) {
    /** A pixel's Y, U and V, or its R, G and B, in the format's own bits. Chroma is asked of even places only. */
    interface Samples {
        int at(int x, int y, int component);
    }

    static Sheet of(PixelFormat format, int width, int height, int padding, Samples samples) {
        RawLayout layout = new RawLayout(format, width, height, padding == 0 ? 0 : format.rowBytes(0, width) + padding);
        // swscale reads a little past the end.
        ByteBuffer bytes = ByteBuffer.allocateDirect(layout.frameBytes() + 64).order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.hasRemaining()) {
            bytes.put((byte) 255);
        }
        Sheet sheet = new Sheet(layout, bytes.flip().limit(layout.frameBytes()));
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int chromaX = format.isRgb() ? x : x & ~1;
                int chromaY = format.planeCount() == 1 ? y : y & ~1;
                sheet.put(x, y, samples.at(x, y, 0), samples.at(chromaX, chromaY, 1), samples.at(chromaX, chromaY, 2));
            }
        }
        return sheet;
    }

    static Sheet of(Raster picture) {
        return of(PixelFormat.RGB24, picture.width(), picture.height(), 0, (x, y, component) -> {
            Rgb pixel = picture.at(x, y);
            return (int)
                    Math.round(255 * (component == 0 ? pixel.red() : component == 1 ? pixel.green() : pixel.blue()));
        });
    }

    private void put(int x, int y, int first, int second, int third) {
        int row = y * layout.stride(0);
        switch (layout.format()) {
            case NV12 ->
                bytes.put(row + x, (byte) first)
                        .put(chromaRow(1, y) + x / 2 * 2, (byte) second)
                        .put(chromaRow(1, y) + x / 2 * 2 + 1, (byte) third);
            case I420 ->
                bytes.put(row + x, (byte) first)
                        .put(chromaRow(1, y) + x / 2, (byte) second)
                        .put(chromaRow(2, y) + x / 2, (byte) third);
            case YV12 ->
                bytes.put(row + x, (byte) first)
                        .put(chromaRow(2, y) + x / 2, (byte) second)
                        .put(chromaRow(1, y) + x / 2, (byte) third);
            case YUY2 ->
                bytes.put(row + 2 * x, (byte) first)
                        .put(row + x / 2 * 4 + 1, (byte) second)
                        .put(row + x / 2 * 4 + 3, (byte) third);
            case UYVY ->
                bytes.put(row + 2 * x + 1, (byte) first)
                        .put(row + x / 2 * 4, (byte) second)
                        .put(row + x / 2 * 4 + 2, (byte) third);
            case P010 ->
                bytes.putShort(row + 2 * x, (short) (first << 6))
                        .putShort(chromaRow(1, y) + x / 2 * 4, (short) (second << 6))
                        .putShort(chromaRow(1, y) + x / 2 * 4 + 2, (short) (third << 6));
            case RGB24 ->
                bytes.put(row + 3 * x, (byte) first)
                        .put(row + 3 * x + 1, (byte) second)
                        .put(row + 3 * x + 2, (byte) third);
            case RGB32 -> bytes.putInt(row + 4 * x, first << 16 | second << 8 | third);
            case RGB565 -> bytes.putShort(row + 2 * x, (short) (first << 11 | second << 5 | third));
            case RGB555 -> bytes.putShort(row + 2 * x, (short) (first << 10 | second << 5 | third));
        }
    }

    private int chromaRow(int plane, int y) {
        return layout.offset(plane) + y / 2 * layout.stride(plane);
    }
}
