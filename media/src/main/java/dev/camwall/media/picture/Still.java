package dev.camwall.media.picture;

import dev.camwall.media.base.Shared;
import java.nio.ByteBuffer;

/** A picture as the renderer drew it: the bytes R, G and B of each pixel, top row first, with no padding. */
public final class Still extends Shared {
    public static final int PIXEL_BYTES = 3;

    private final int width;
    private final int height;
    private final ByteBuffer rgb;
    private final Runnable releaseRgb;
    private Runnable conversion = () -> {};

    /** Takes ownership of the direct buffer. */
    public Still(int width, int height, ByteBuffer rgb, Runnable releaseRgb) {
        this.width = width;
        this.height = height;
        this.rgb = rgb;
        this.releaseRgb = releaseRgb;
    }

    /** The same from the bytes B, G, R and X. They are converted at first use, which spares the thread that read them. */
    public static Still ofBgrx(int width, int height, boolean topRowFirst, ByteBuffer bgrx, Runnable release) {
        Still still = new Still(width, height, bgrx, release);
        still.conversion = () -> still.pack(topRowFirst);
        return still;
    }

    private void pack(boolean topRowFirst) {
        byte[] row = new byte[width * Integer.BYTES];
        for (int top = 0, bottom = height - 1; !topRowFirst && top < bottom; top++, bottom--) {
            rgb.get(top * row.length, row);
            rgb.put(top * row.length, rgb, bottom * row.length, row.length);
            rgb.put(bottom * row.length, row);
        }
        for (int y = 0; y < height; y++) {
            rgb.get(y * row.length, row);
            for (int from = 0, to = 0; from < row.length; from += Integer.BYTES, to += PIXEL_BYTES) {
                byte blue = row[from];
                row[to] = row[from + 2];
                row[to + 1] = row[from + 1];
                row[to + 2] = blue;
            }
            rgb.put(y * width * PIXEL_BYTES, row, 0, width * PIXEL_BYTES);
        }
        rgb.limit(height * width * PIXEL_BYTES);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Valid until closed. */
    public synchronized ByteBuffer rgb() {
        conversion.run();
        conversion = () -> {};
        return rgb;
    }

    @Override
    protected void release() {
        releaseRgb.run();
    }
}
