package dev.camwall.renderer.geometry;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Point;
import java.util.Optional;

/**
 * Ties directions on level axes to places in a fisheye's picture as the camera sends it, in fractions of it.
 *
 * @param shape the picture's width over its height
 */
public record Circle(Lens lens, double shape, int quarterTurns, boolean mirrored) {
    public static Circle of(Lens lens, Projection projection, Picture picture) {
        return new Circle(lens, projection.shapeOf(picture), projection.quarterTurns(), projection.mirrored());
    }

    /** The focal length in fractions of the picture's width. */
    public double focalAcross() {
        return focalDown() / shape;
    }

    public double focalDown() {
        return lens.radius() / lens.rim();
    }

    /** The mount speaks of the picture as it is shown, so its mirror and turns are undone. */
    public Ray toCamera(Ray level) {
        Ray shown = switch (lens.mount()) {
            case CEILING -> new Ray(level.x(), -level.z(), level.y());
            case WALL -> level;
            case FLOOR -> new Ray(-level.x(), -level.z(), -level.y());
        };
        Ray ray = mirrored ? new Ray(-shown.x(), shown.y(), shown.z()) : shown;
        for (int turn = 0; turn < quarterTurns; turn++) {
            ray = new Ray(ray.y(), -ray.x(), ray.z());
        }
        return ray;
    }

    private Ray toLevel(Ray camera) {
        Ray ray = camera;
        for (int turn = 0; turn < quarterTurns; turn++) {
            ray = new Ray(-ray.y(), ray.x(), ray.z());
        }
        Ray shown = mirrored ? new Ray(-ray.x(), ray.y(), ray.z()) : ray;
        return switch (lens.mount()) {
            case CEILING -> new Ray(shown.x(), shown.z(), -shown.y());
            case WALL -> shown;
            case FLOOR -> new Ray(-shown.x(), -shown.z(), -shown.y());
        };
    }

    boolean sees(Ray level) {
        return toCamera(level).offAxis() <= lens.rimAngle();
    }

    /** On the rim, for a direction that the lens does not see. */
    Point placeOf(Ray level) {
        return landing(toCamera(level), lens.rimAngle());
    }

    /** For a ray on the camera's axes. The curve goes on for a while past the rim, so that it is smooth there. */
    public Point landing(Ray camera) {
        return landing(camera, lens.rimAngle() + (Math.PI - lens.rimAngle()) / 4);
    }

    private Point landing(Ray ray, double widest) {
        double sideways = Math.sqrt(ray.x() * ray.x() + ray.y() * ray.y());
        double scale = sideways == 0 ? 0 : lens.curve().distance(Math.min(ray.offAxis(), widest)) / sideways;
        double focal = focalDown();
        return new Point(lens.centreX() + scale * ray.x() * focal / shape, lens.centreY() + scale * ray.y() * focal);
    }

    /** Empty outside the circle. */
    Optional<Ray> rayAt(Point place) {
        double x = (place.x() - lens.centreX()) / focalAcross();
        double y = (place.y() - lens.centreY()) / focalDown();
        double distance = Math.hypot(x, y);
        if (distance > lens.rim()) {
            return Optional.empty();
        }
        double angle = lens.curve().angle(distance);
        double scale = distance == 0 ? 0 : Math.sin(angle) / distance;
        return Optional.of(toLevel(new Ray(x * scale, y * scale, Math.cos(angle))));
    }

    /** No pixel of the part spans more than this many focal lengths of the picture. */
    public double longestStep(Gaze gaze) {
        Gaze.Window window = gaze.window();
        double middle = toCamera(Ray.towards(gaze.heading(), gaze.dip())).offAxis();
        double corner = Math.atan(Math.hypot(window.width(), window.height()) / 2);
        double farthest = gaze.panoramic() ? lens.rimAngle() : Math.min(lens.rimAngle(), middle + corner);
        // Each of the curves stretches most along its rings, and more so towards the rim.
        double stretch = lens.curve().distance(farthest) / Math.sin(farthest);
        return stretch
                * Math.max(
                        window.width() / gaze.area().width(),
                        window.height() / gaze.area().height());
    }
}
