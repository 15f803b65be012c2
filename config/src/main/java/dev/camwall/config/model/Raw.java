package dev.camwall.config.model;

/**
 * Uncompressed pictures, which have no header to say what they are.
 *
 * @param strideBytes from one row of the first plane to the next; 0 for no padding
 */
public record Raw(Format format, int width, int height, double fps, int strideBytes) {
    /** Of a pattern that says nothing. */
    public static final Raw USUAL = new Raw(Format.NV12, 1280, 720, 25, 0);

    /** How the pixels lie. */
    public enum Format {
        NV12,
        I420,
        YV12,
        YUY2,
        UYVY,
        P010,
        RGB24,
        RGB32,
        RGB565,
        RGB555;

        /** Of the first plane, without padding. */
        public int rowBytes(int width) {
            return switch (this) {
                case NV12, I420, YV12 -> width;
                case YUY2, UYVY -> (width + 1) / 2 * 4;
                case P010, RGB565, RGB555 -> 2 * width;
                case RGB24 -> 3 * width;
                case RGB32 -> 4 * width;
            };
        }
    }
}
