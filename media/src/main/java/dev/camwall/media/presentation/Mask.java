package dev.camwall.media.presentation;

import java.util.List;

/**
 * A polygon that hides a part of a picture.
 *
 * @param corners in fractions of the picture as the camera sends it
 */
public record Mask(List<Point> corners, boolean pixelated) {

    public Mask {
        corners = List.copyOf(corners);
    }

    public static boolean anyPixelated(List<Mask> masks) {
        return !masks.isEmpty() && masks.stream().anyMatch(Mask::pixelated);
    }
}
