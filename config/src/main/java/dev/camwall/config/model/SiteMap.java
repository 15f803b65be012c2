package dev.camwall.config.model;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.ViewAngle;
import java.nio.file.Path;
import java.util.List;

/** The floors of a site, with unique names. A camera stands on at most one. */
public record SiteMap(List<Floor> floors) {
    public static final SiteMap NONE = new SiteMap(List.of());

    /** No coordinate is further from a floor's origin, in metres. */
    public static final double REACH = 100_000;

    public record Floor(String name, GroundFile drawing, List<Post> posts) {
        public Floor {
            posts = List.copyOf(posts);
        }
    }

    /**
     * Where a camera stands and looks, in metres and degrees: x is to the right on the plan, y up it and z above it.
     *
     * @param heading clockwise from the top of the plan
     * @param tilt below the horizon
     */
    public record Post(
            String camera, double x, double y, double z, double heading, double tilt, double fov, double range) {
        public static final double USUAL_HEIGHT = 2.5;
        public static final double SHORTEST_RANGE = 0.1;

        /** With what is usual for all but its place. */
        public static Post of(CameraConfig camera, double x, double y, double z) {
            Fisheye fisheye = camera.framing().fisheye();
            if (fisheye == null) {
                return new Post(camera.name(), x, y, z, 0, 20, 70, 10);
            }
            Lens lens = fisheye.lens();
            return new Post(camera.name(), x, y, z, 0, 0, lens.mount() == Lens.Mount.WALL ? lens.fov() : 360, 6);
        }

        public Post at(double otherX, double otherY, double otherZ) {
            return new Post(camera, inReach(otherX), inReach(otherY), inReach(otherZ), heading, tilt, fov, range);
        }

        public Post facing(double otherHeading, double otherRange) {
            return new Post(camera, x, y, z, otherHeading, tilt, fov, Math.max(SHORTEST_RANGE, inReach(otherRange)));
        }

        private static double inReach(double metres) {
            return Math.max(-REACH, Math.min(REACH, metres));
        }
    }

    /** A post, with the floor that it is on. */
    public record Standing(String floor, Post post) {}

    /** What a map tile begins with. */
    public record View(String floor, ViewAngle angle) {}

    public SiteMap {
        floors = List.copyOf(floors);
    }

    /** A picture of a plan has no height, so a perspective would only skew it. */
    public ViewAngle usualAngleOf(String floor) {
        boolean flat = floors.stream().anyMatch(each -> each.name.equals(floor) && isPlan(each.drawing.file()));
        return flat ? ViewAngle.TOP : ViewAngle.PERSPECTIVE;
    }

    /** Whether the file is a picture, and not a model. */
    public static boolean isPlan(Path file) {
        return file.toString().matches("(?is).*\\.(png|jpe?g)");
    }
}
