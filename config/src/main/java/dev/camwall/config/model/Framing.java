package dev.camwall.config.model;

import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import org.jspecify.annotations.Nullable;

/**
 * How a camera's picture is put into its tiles: cropped, then turned, then mirrored, then fitted.
 *
 * @param aspect the whole picture's width over its height; 0 for what the stream says
 * @param rotate degrees clockwise: 0, 90, 180 or 270
 * @param mirror swaps left and right
 * @param crop the part to show, of the picture as the camera sends it
 */
public record Framing(
        double aspect,
        Fit fit,
        int rotate,
        boolean mirror,
        Region crop,
        @Nullable Fisheye fisheye) {
    public static final Framing PLAIN = new Framing(0, Fit.CONTAIN, 0, false, Region.WHOLE, null);
}
