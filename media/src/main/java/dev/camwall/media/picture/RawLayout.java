package dev.camwall.media.picture;

import java.util.ArrayList;
import java.util.List;

/**
 * An uncompressed picture whose planes follow each other with no gap.
 *
 * @param strideBytes from one row of the first plane to the next, which the other planes follow; 0 for no padding
 */
public record RawLayout(PixelFormat format, int width, int height, int strideBytes) {
    /** There are no tags, so it is what is usual for its size. */
    public Picture picture() {
        ColorSpace color =
                format.isRgb() ? ColorSpace.RGB : new ColorSpace(ColorSpace.Matrix.usualFor(width, height), false);
        return new Picture(width, height, 1, color, format == PixelFormat.P010);
    }

    public int stride(int plane) {
        int padded = plane > 0 && format.planeCount() == 3 ? (strideBytes + 1) / 2 : strideBytes;
        return Math.max(padded, format.rowBytes(plane, width));
    }

    public int offset(int plane) {
        return plane == 0 ? 0 : offset(plane - 1) + stride(plane - 1) * format.planeHeight(plane - 1, height);
    }

    public int frameBytes() {
        return offset(format.planeCount());
    }

    public Pixels pixelsAt(long address) {
        List<Pixels.Plane> planes = new ArrayList<>();
        for (int plane = 0; plane < format.planeCount(); plane++) {
            planes.add(new Pixels.Plane(address + offset(plane), stride(plane)));
        }
        return new Pixels(Pixels.Memory.HOST, format, width, height, planes);
    }

    @Override
    public String toString() {
        return format.id() + " at " + width + "x" + height
                + (strideBytes == 0 ? "" : " with a stride of " + strideBytes);
    }
}
