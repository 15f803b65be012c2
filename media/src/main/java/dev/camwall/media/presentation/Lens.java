package dev.camwall.media.presentation;

/**
 * A fisheye lens, and its circle in the picture as the camera sends it, before any crop or turn.
 *
 * @param centreX in fractions of the picture's width
 * @param centreY in fractions of its height
 * @param radius in fractions of its height, so 0.5 touches top and bottom; the circle may run past an edge
 * @param fov the degrees across the circle
 */
public record Lens(Mount mount, Curve curve, double centreX, double centreY, double radius, double fov) {
    /**
     * Which way the lens looks. That gives pan and tilt their meaning, and ties the lens's axes to level ones, in which
     * y is plumb and z is where a pan of 0 looks.
     */
    public enum Mount {
        /** Down. Pan is clockwise from the top of the round picture, and tilt is the angle from the axis. */
        CEILING,
        /** Level. Pan is to the right of the axis, and tilt is below it. */
        WALL,
        /** Up. Pan and tilt are as for a ceiling. */
        FLOOR;

        /** A pan in degrees, as radians to the right on level axes. */
        public double heading(double pan) {
            return Math.toRadians(this == FLOOR ? -pan : pan);
        }

        /** A tilt in degrees, as radians below the horizon. */
        public double dip(double tilt) {
            return Math.toRadians(this == WALL ? tilt : this == CEILING ? 90 - tilt : tilt - 90);
        }
    }

    /** How far from the centre a ray lands, in focal lengths, for its angle from the axis in radians. */
    public enum Curve {
        EQUIDISTANT,
        EQUISOLID,
        STEREOGRAPHIC;

        public double distance(double angle) {
            return switch (this) {
                case EQUIDISTANT -> angle;
                case EQUISOLID -> 2 * Math.sin(angle / 2);
                case STEREOGRAPHIC -> 2 * Math.tan(angle / 2);
            };
        }

        public double angle(double distance) {
            return switch (this) {
                case EQUIDISTANT -> distance;
                case EQUISOLID -> 2 * Math.asin(distance / 2);
                case STEREOGRAPHIC -> 2 * Math.atan(distance / 2);
            };
        }
    }

    public Lens {
        if (!(radius > 0 && fov > 0 && fov < 360 && Double.isFinite(centreX + centreY + radius))) {
            throw new IllegalArgumentException("no lens has a radius of " + radius + " and " + fov + " degrees");
        }
    }

    /** The angle of the circle's edge from the axis, in radians. */
    public double rimAngle() {
        return Math.toRadians(fov / 2);
    }

    /** The circle's radius in focal lengths. */
    public double rim() {
        return curve.distance(rimAngle());
    }

    /** The picture's rows for a radian: the mean from centre to rim, so that it stays the same while a view turns. */
    public double rowsPerRadian(int rows) {
        return radius * rows / rimAngle();
    }
}
