package dev.camwall.media.picture;

/**
 * A stream's picture as the camera made it, whatever size it is delivered in.
 *
 * @param pixelAspect a pixel's width over its height
 * @param deep a sample has more than 8 bits
 */
public record Picture(int width, int height, double pixelAspect, ColorSpace color, boolean deep) {
    public Picture(int width, int height, double pixelAspect, ColorSpace color) {
        this(width, height, pixelAspect, color, false);
    }

    /** Width over height on a screen. */
    public double aspect() {
        return width * pixelAspect / height;
    }
}
