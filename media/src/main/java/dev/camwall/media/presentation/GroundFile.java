package dev.camwall.media.presentation;

import java.nio.file.Path;

/**
 * A floor's file, and how it lies on the site. An image lies in z = 0 with its bottom left corner at the origin; a
 * model keeps its own origin.
 *
 * @param scale metres for one unit of a model
 * @param width metres across a floor-plan image
 */
public record GroundFile(Path file, double scale, double width, Up up) {
    /** The axis of a model that points up. With Y, the model's -z points up the plan. */
    public enum Up {
        /** Y for glTF and OBJ, Z for PLY. */
        AUTO,
        Y,
        Z
    }
}
