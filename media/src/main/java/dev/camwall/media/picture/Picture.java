package dev.camwall.media.picture;

/**
 * A stream's picture as the camera made it, whatever size it is delivered in.
 *
 * @param pixelAspect a pixel's width over its height
 */
public record Picture(int width, int height, double pixelAspect, ColorSpace color) {
    /** Width over height on a screen. */
    public double aspect() {
        return width * pixelAspect / height;
    }
}
