package dev.camwall.renderer.geometry;

import dev.camwall.media.picture.Picture;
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
        Ray shown = lens.mount().toLens(level);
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
        return lens.mount().toLevel(mirrored ? new Ray(-ray.x(), ray.y(), ray.z()) : ray);
    }

    boolean sees(Ray level) {
        return toCamera(level).offAxis() <= lens.rimAngle();
    }

    /** On the rim, for a direction that the lens does not see. */
    Point placeOf(Ray level) {
        Ray ray = toCamera(level);
        double distance = lens.curve().distance(Math.min(ray.offAxis(), lens.rimAngle()));
        double bearing = Math.atan2(ray.y(), ray.x());
        return new Point(
                lens.centreX() + distance * Math.cos(bearing) * focalAcross(),
                lens.centreY() + distance * Math.sin(bearing) * focalDown());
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
