package dev.camwall.renderer.scene;

import java.util.List;

/**
 * A polygon that hides a part of a picture.
 *
 * @param corners in fractions of the picture as the camera sends it
 */
public record Mask(List<Corner> corners, boolean pixelated) {
    /** From the top left. */
    public record Corner(double x, double y) {}

    public Mask {
        corners = List.copyOf(corners);
    }
}
