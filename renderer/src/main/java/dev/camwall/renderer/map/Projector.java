package dev.camwall.renderer.map;

import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.site.content.Bounds;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * One view in its part of a tile: the way from site to screen and back. A value.
 *
 * <p>Zooming narrows the lens and leaves the eye outside the site, so it never ends up inside a wall.
 */
public final class Projector {
    /** Nothing nearer than this share of the way to the focus is seen, and nothing as far beyond it. */
    private static final double NEAREST = 0.25;

    /** A ray that grazes the floor meets it kilometres away, where nobody means to put a camera. */
    private static final double REACH_RADII = 3;

    private final ViewAngle view;
    private final Rect area;
    private final SiteBox box;
    private final Aim aim;
    private final Axes axes;
    private final SitePoint focus;
    private final Point middle;
    private final double pixelsPerMetre;

    Projector(ViewAngle view, Rect area, Bounds site, Aim aim) {
        this.view = view;
        this.area = area;
        this.box = SiteBox.of(site);
        this.aim = aim;
        axes = Axes.of(aim.orbit());
        focus = box.centre().plus(box.metres(aim.focus()), 1);
        SiteFit fit = SiteFit.of(view, area, box);
        middle = fit.middle();
        pixelsPerMetre = fit.pixelsPerMetre() * aim.magnification();
    }

    private double remoteness(SitePoint point) {
        return SiteFit.remoteness(view, box, point.minus(focus).dot(axes.ahead()));
    }

    /** Never {@link ViewAngle#QUAD}. */
    public ViewAngle view() {
        return view;
    }

    public Rect area() {
        return area;
    }

    public Axes axes() {
        return axes;
    }

    /** The floor's z: 0, unless the whole site lies above that, or most of it below. */
    public double floor() {
        return box.floor();
    }

    /** At the focus. */
    public double pixelsPerMetre() {
        return pixelsPerMetre;
    }

    SitePoint eye() {
        return focus.plus(axes.ahead(), -box.eyeMetres());
    }

    /** It may lie outside the area. Empty for a point beside or behind the eye. */
    public Optional<Point> pixel(SitePoint point) {
        return remoteness(point) < NEAREST ? Optional.empty() : Optional.of(project(point));
    }

    /** Where a line from a point that is seen ends, or where it comes too near the eye if that is sooner. */
    public Point endOfLine(SitePoint seen, SitePoint end) {
        double from = remoteness(seen);
        double to = remoteness(end);
        return project(to >= NEAREST ? end : seen.plus(end.minus(seen), (from - NEAREST) / (from - to)));
    }

    private Point project(SitePoint point) {
        SitePoint way = point.minus(focus);
        double scale = pixelsPerMetre / remoteness(point);
        return new Point(middle.x() + way.dot(axes.right()) * scale, middle.y() - way.dot(axes.up()) * scale);
    }

    /**
     * Where something that is now at {@code moved} goes when it is dragged to a pixel. It keeps its height, or in an
     * elevation its depth. Empty where the pixel's ray misses that plane, or meets it far from the site.
     */
    public Optional<SitePoint> under(double x, double y, SitePoint moved) {
        SitePoint onLens = focus.plus(axes.right(), (x - middle.x()) / pixelsPerMetre)
                .plus(axes.up(), (middle.y() - y) / pixelsPerMetre);
        SitePoint normal = view.isElevation() ? axes.ahead() : new SitePoint(0, 0, 1);
        if (view != ViewAngle.PERSPECTIVE) {
            return Optional.of(onLens.plus(
                    axes.ahead(), moved.minus(onLens).dot(normal) / axes.ahead().dot(normal)));
        }
        SitePoint ray = onLens.minus(eye());
        double along = moved.minus(eye()).dot(normal) / ray.dot(normal);
        SitePoint met = eye().plus(ray, along).atHeight(moved.z());
        boolean near = met.minus(box.centre()).length() <= REACH_RADII * box.radius();
        return along >= NEAREST && near ? Optional.of(met) : Optional.empty();
    }

    /** The heading that puts the marker's direction handle towards a pixel. Empty in an elevation, which has none. */
    public OptionalDouble headingTowards(double x, double y, Marker marker) {
        Optional<SitePoint> tip = view.isElevation() ? Optional.empty() : under(x, y, marker.tip(floor()));
        if (tip.isEmpty()) {
            return OptionalDouble.empty();
        }
        SitePoint way = tip.get().minus(marker.position());
        return OptionalDouble.of((Math.toDegrees(Math.atan2(way.x(), way.y())) + 360) % 360);
    }

    /** From the site to the area's clip space, where y grows downwards. */
    public Matrix4d matrix() {
        double near = NEAREST * box.eyeMetres();
        double far = 2 * box.eyeMetres() - near;
        // A frustum is measured at its near plane.
        double metresPerPixel = (view == ViewAngle.PERSPECTIVE ? NEAREST : 1) / pixelsPerMetre;
        double left = (area.x() - middle.x()) * metresPerPixel;
        double right = (area.right() - middle.x()) * metresPerPixel;
        double top = (middle.y() - area.y()) * metresPerPixel;
        double bottom = (middle.y() - area.bottom()) * metresPerPixel;
        Matrix4d lens = view == ViewAngle.PERSPECTIVE
                ? new Matrix4d().frustum(left, right, top, bottom, near, far)
                : new Matrix4d().ortho(left, right, top, bottom, near, far);
        SitePoint eye = eye();
        SitePoint up = axes.up();
        return lens.lookAt(eye.x(), eye.y(), eye.z(), focus.x(), focus.y(), focus.z(), up.x(), up.y(), up.z());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Projector projector
                && view == projector.view
                && area.equals(projector.area)
                && box.equals(projector.box)
                && aim.equals(projector.aim);
    }

    @Override
    public int hashCode() {
        return Objects.hash(view, area, box, aim);
    }
}
