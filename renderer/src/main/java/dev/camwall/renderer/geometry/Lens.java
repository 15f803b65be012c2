package dev.camwall.renderer.geometry;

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

        Ray toLens(Ray level) {
            return switch (this) {
                case CEILING -> new Ray(level.x(), -level.z(), level.y());
                case WALL -> level;
                case FLOOR -> new Ray(-level.x(), -level.z(), -level.y());
            };
        }

        Ray toLevel(Ray lens) {
            return switch (this) {
                case CEILING -> new Ray(lens.x(), lens.z(), -lens.y());
                case WALL -> lens;
                case FLOOR -> new Ray(-lens.x(), -lens.z(), -lens.y());
            };
        }

        double heading(double pan) {
            return Math.toRadians(this == FLOOR ? -pan : pan);
        }

        double dip(double tilt) {
            return Math.toRadians(this == WALL ? tilt : this == CEILING ? 90 - tilt : tilt - 90);
        }

        /** The way back from {@link #heading} and {@link #dip}. */
        Orbit orbit(double heading, double dip, double fov) {
            double right = Math.toDegrees(heading);
            double down = Math.toDegrees(dip);
            return switch (this) {
                case CEILING -> new Orbit(Orbit.Range.ROUND.hold(right), 90 - down, fov);
                case WALL -> new Orbit(right, down, fov);
                case FLOOR -> new Orbit(Orbit.Range.ROUND.hold(-right), 90 + down, fov);
            };
        }
    }

    /** How far from the centre a ray lands, in focal lengths, for its angle from the axis in radians. */
    public enum Curve {
        EQUIDISTANT,
        EQUISOLID,
        STEREOGRAPHIC;

        double distance(double angle) {
            return switch (this) {
                case EQUIDISTANT -> angle;
                case EQUISOLID -> 2 * Math.sin(angle / 2);
                case STEREOGRAPHIC -> 2 * Math.tan(angle / 2);
            };
        }

        double angle(double distance) {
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
    double rim() {
        return curve.distance(rimAngle());
    }

    /** The picture's rows for a radian: the mean from centre to rim, so that it stays the same while a view turns. */
    double rowsPerRadian(int rows) {
        return radius * rows / rimAngle();
    }
}
