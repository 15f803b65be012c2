package dev.camwall.client.picture;

import dev.camwall.media.presentation.Lens;
import dev.camwall.renderer.geometry.Orbit;
import java.util.function.Function;

/** Cameras in a room, by the textbook. A lens on a wall faces north; any other has north at its picture's top. */
final class Optics {
    private static final Way NORTH = new Way(0, 1, 0);
    private static final Way UP = new Way(0, 0, 1);

    /** What a camera sends outside its circle, which no view may show. */
    private static final Rgb HOUSING = new Rgb(1, 0, 1);

    private Optics() {}

    /** A direction in the room. */
    record Way(double east, double north, double up) {
        /** In degrees, clockwise from north and above the horizon. */
        static Way of(double azimuth, double elevation) {
            double a = Math.toRadians(azimuth);
            double e = Math.toRadians(elevation);
            return new Way(Math.sin(a) * Math.cos(e), Math.cos(a) * Math.cos(e), Math.sin(e));
        }

        Way plus(Way other, double times) {
            return new Way(east + times * other.east, north + times * other.north, up + times * other.up);
        }

        double dot(Way other) {
            return east * other.east + north * other.north + up * other.up;
        }

        Way cross(Way b) {
            return new Way(north * b.up - up * b.north, up * b.east - east * b.up, east * b.north - north * b.east);
        }

        /** Each direction has its own, so a pixel tells where it looks. Three steps of 255 are about 1.4 degrees. */
        Rgb colour() {
            double length = Math.sqrt(dot(this));
            return new Rgb(east, north, up).map(part -> 0.5 + 0.5 * part / length);
        }
    }

    /** Which way a camera faces. Its right follows from the other two, as it does in any camera with no mirror. */
    record Pose(Way ahead, Way top) {
        Way right() {
            return ahead.cross(top);
        }

        /** For a pinhole, through a place in its picture, in focal lengths from the middle. */
        Way through(double right, double down) {
            return ahead.plus(right(), right).plus(top, -down);
        }
    }

    static Pose poseOf(Lens.Mount mount) {
        return switch (mount) {
            case CEILING -> new Pose(new Way(0, 0, -1), NORTH);
            case WALL -> new Pose(NORTH, UP);
            case FLOOR -> new Pose(UP, NORTH);
        };
    }

    /** Pan and tilt as the manual defines them. */
    static Way wayOf(Lens.Mount mount, Orbit aim) {
        if (mount == Lens.Mount.WALL) {
            return Way.of(aim.pan(), -aim.tilt());
        }
        Pose lens = poseOf(mount);
        double pan = Math.toRadians(aim.pan());
        return unitAt(lens, Math.sin(pan), -Math.cos(pan), Math.toRadians(aim.tilt()));
    }

    /** A level camera that looks that way. */
    static Pose viewOf(Lens.Mount mount, Orbit aim) {
        Way ahead = wayOf(mount, aim);
        Way right = ahead.cross(UP);
        right = new Way(0, 0, 0).plus(right, 1 / Math.sqrt(right.dot(right)));
        return new Pose(ahead, right.cross(ahead));
    }

    /** At this angle from the axis, on the side of this place in the picture. */
    private static Way unitAt(Pose pose, double right, double down, double angle) {
        double side = Math.sin(angle) / Math.max(1e-12, Math.sqrt(right * right + down * down));
        return pose.through(side * right, side * down).plus(pose.ahead, Math.cos(angle) - 1);
    }

    /** What the lens makes of a room: r = f θ, r = 2 f sin(θ / 2) or r = 2 f tan(θ / 2). */
    static Raster film(Lens lens, int width, int height, double pixelAspect, Function<Way, Rgb> room) {
        double rim = Math.toRadians(lens.fov() / 2);
        Pose pose = poseOf(lens.mount());
        return Raster.of(width, height, (x, y) -> {
            double right = (x + 0.5 - lens.centreX() * width) * pixelAspect;
            double down = y + 0.5 - lens.centreY() * height;
            double pixels = Math.sqrt(right * right + down * down);
            double r = pixels / (lens.radius() * height);
            double angle = switch (lens.curve()) {
                case EQUIDISTANT -> r * rim;
                case EQUISOLID -> 2 * Math.asin(Math.min(1, r * Math.sin(rim / 2)));
                case STEREOGRAPHIC -> 2 * Math.atan(r * Math.tan(rim / 2));
            };
            // A real circle has a soft edge, so the room goes on for a few pixels.
            return pixels > lens.radius() * height + 4 ? HOUSING : room.apply(unitAt(pose, right, down, angle));
        });
    }

    /** What a pinhole camera with this horizontal field of view makes of it. */
    static Raster pinhole(Lens.Mount mount, Orbit aim, int width, int height, Function<Way, Rgb> room) {
        Pose pose = viewOf(mount, aim);
        double focal = focalPixels(aim, width);
        return Raster.of(
                width,
                height,
                (x, y) -> room.apply(pose.through((x + 0.5 - width / 2.0) / focal, (y + 0.5 - height / 2.0) / focal)));
    }

    static double focalPixels(Orbit aim, int width) {
        return width / 2.0 / Math.tan(Math.toRadians(aim.fov() / 2));
    }
}
