package dev.camwall.config.model;

import org.jspecify.annotations.Nullable;

/**
 * How a camera's picture is put into its tiles: cropped, then turned, then mirrored, then fitted.
 *
 * @param aspect the whole picture's width over its height; 0 for what the stream says
 * @param rotate degrees clockwise: 0, 90, 180 or 270
 * @param mirror swaps left and right
 */
public record Framing(
        double aspect,
        Fit fit,
        int rotate,
        boolean mirror,
        Crop crop,
        @Nullable Fisheye fisheye) {
    public static final Framing PLAIN = new Framing(0, Fit.CONTAIN, 0, false, Crop.WHOLE, null);

    /** What gives way when picture and tile differ in shape. */
    public enum Fit {
        CONTAIN,
        COVER,
        STRETCH
    }

    /** The part to show, in fractions of the picture as the camera sends it. */
    public record Crop(double x, double y, double width, double height) {
        public static final Crop WHOLE = new Crop(0, 0, 1, 1);
    }
}
