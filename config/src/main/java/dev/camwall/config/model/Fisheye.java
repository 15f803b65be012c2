package dev.camwall.config.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A camera's fisheye lens.
 *
 * @param center of the round picture, in fractions of the whole
 * @param radius in fractions of the picture's height
 * @param fov degrees across the round picture
 * @param view for a tile that names none
 */
public record Fisheye(
        Mount mount, Projection projection, PictureConfig.Point center, double radius, double fov, View view) {
    /** What the camera is fixed to. */
    public enum Mount {
        CEILING,
        WALL,
        FLOOR
    }

    /** How the distance from the centre grows with the angle from the axis. */
    public enum Projection {
        EQUIDISTANT,
        EQUISOLID,
        STEREOGRAPHIC
    }

    /** What a tile makes of the round picture. */
    public enum Kind {
        ROUND,
        VIRTUAL,
        PANORAMA,
        DOUBLE_PANORAMA,
        QUAD
    }

    /** In degrees. Null leaves an angle as the kind of view has it. */
    public record Aim(
            @Nullable Double pan,
            @Nullable Double tilt,
            @Nullable Double fov) {}

    /** With no aims, it looks where its kind usually does. */
    public record View(Kind kind, List<Aim> aims) {
        public View {
            aims = List.copyOf(aims);
        }

        public static View of(Kind kind) {
            return new View(kind, List.of());
        }
    }
}
