package dev.camwall.media.picture;

/** How a frame's pixels lie in memory. */
public enum PixelFormat {
    /** A plane of luma, then one of U and V in turns at half the width and height. */
    NV12,
    /** One plane with the bytes B, G, R and 255. */
    RGB32;

    public int planeCount() {
        return this == NV12 ? 2 : 1;
    }

    /** Samples in a row of the plane. A U and its V are one sample. */
    public int planeWidth(int plane, int width) {
        return plane == 0 ? width : (width + 1) / 2;
    }

    public int planeHeight(int plane, int height) {
        return plane == 0 ? height : (height + 1) / 2;
    }

    public int sampleBytes(int plane) {
        return this == RGB32 ? 4 : plane + 1;
    }
}
