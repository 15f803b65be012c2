package dev.camwall.embed;

import dev.camwall.decoder.still.PngEncoder;
import dev.camwall.media.picture.Still;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Pixels on the heap. They never change, outlast their wall, and need no closing. */
public final class Picture {
    private final int width;
    private final int height;
    private final byte[] rgb;

    /** Borrows the still. */
    Picture(Still still) {
        width = still.width();
        height = still.height();
        rgb = new byte[width * height * Still.PIXEL_BYTES];
        still.rgb().get(0, rgb);
    }

    /** {@return the pixels in a row} */
    public int width() {
        return width;
    }

    /** {@return the number of rows} */
    public int height() {
        return height;
    }

    /** {@return a read-only view of the bytes R, G and B of each pixel, top row first, with no padding} */
    public ByteBuffer rgb() {
        return ByteBuffer.wrap(rgb).asReadOnlyBuffer();
    }

    /**
     * Reads one pixel.
     *
     * @param x from 0, at the left
     * @param y from 0, at the top
     * @return its colour as {@code 0xRRGGBB}
     * @throws IndexOutOfBoundsException outside the picture
     */
    public int rgbAt(int x, int y) {
        int at = (Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)) * Still.PIXEL_BYTES;
        return (rgb[at] & 255) << 16 | (rgb[at + 1] & 255) << 8 | (rgb[at + 2] & 255);
    }

    /**
     * Encodes the picture, on this thread.
     *
     * @return the bytes of a PNG file
     */
    public byte[] png() {
        return PngEncoder.encode(width, height, rgb);
    }
}
