package dev.camwall.media.picture;

import dev.camwall.media.base.Named;

/** How a frame's pixels lie in memory. Words of 16 bits are little-endian. */
public enum PixelFormat implements Named {
    /** A plane of luma, then one of U and V in turns at half the width and height. */
    NV12(1, 2),
    /** A plane of luma, then one of U and one of V, each at half the width and height. */
    I420(1, 1, 1),
    /** The same with V before U. */
    YV12(1, 1, 1),
    /** One plane with the bytes Y, U, Y and V for each two pixels. */
    YUY2(4),
    /** The same as U, Y, V and Y. */
    UYVY(4),
    /** Like NV12, with 10 bits at the top of each word. */
    P010(2, 4),
    /** The bytes R, G and B. */
    RGB24(3),
    /** The bytes B, G, R and one that is not used. */
    RGB32(4),
    /** A word with red in its top 5 bits, then 6 of green and 5 of blue. */
    RGB565(2),
    /** A word with one bit that is not used, then 5 each of red, green and blue. */
    RGB555(2);

    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] sampleBytes;

    PixelFormat(int... sampleBytes) {
        this.sampleBytes = sampleBytes;
    }

    public int planeCount() {
        return sampleBytes.length;
    }

    /** Samples in a row of the plane. A U and its V are one sample, with the luma that lies between them. */
    public int planeWidth(int plane, int width) {
        return plane > 0 || this == YUY2 || this == UYVY ? (width + 1) / 2 : width;
    }

    public int planeHeight(int plane, int height) {
        return plane == 0 ? height : (height + 1) / 2;
    }

    public int sampleBytes(int plane) {
        return sampleBytes[plane];
    }

    /** Without padding. */
    public int rowBytes(int plane, int width) {
        return planeWidth(plane, width) * sampleBytes(plane);
    }

    public boolean isRgb() {
        return this == RGB24 || this == RGB32 || this == RGB565 || this == RGB555;
    }
}
