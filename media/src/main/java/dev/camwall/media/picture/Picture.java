package dev.camwall.media.picture;

/**
 * A stream's picture as the camera made it, whatever size it is delivered in.
 *
 * @param pixelAspect a pixel's width over its height
 * @param deep a sample has more than 8 bits
 */
public record Picture(int width, int height, double pixelAspect, ColorSpace color, boolean deep, Scan scan) {
    /** How the rows were taken. Of an interlaced picture one field is shown, in the place of the whole. */
    public enum Scan {
        PROGRESSIVE,
        /** A decoded frame holds two fields, row by row. */
        INTERLACED,
        /** Each field is a unit and a decoded frame of its own, as in H.265. The height is that of two. */
        SEPARATE_FIELDS
    }

    public Picture(int width, int height, double pixelAspect, ColorSpace color, boolean deep) {
        this(width, height, pixelAspect, color, deep, Scan.PROGRESSIVE);
    }

    public Picture(int width, int height, double pixelAspect, ColorSpace color) {
        this(width, height, pixelAspect, color, false);
    }

    /** How many of its rows are shown. A field's are made even, so that either field has whole rows of chroma. */
    public int rows() {
        return scan == Scan.PROGRESSIVE ? height : height / 4 * 2;
    }

    /** Width over height on a screen. */
    public double aspect() {
        return width * pixelAspect / height;
    }
}
