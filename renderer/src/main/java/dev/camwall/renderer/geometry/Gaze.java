package dev.camwall.renderer.geometry;

import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Point;

/**
 * What one part of a dewarped view shows: a window on a surface round the lens. Angles are in radians, on level axes.
 *
 * <p>The surface is a plane at a distance of 1, or for a panorama Mercator's cylinder, which keeps small shapes.
 *
 * @param area on the screen
 * @param dip of the plane; the cylinder stays upright, and its window slides instead
 * @param window in the surface's units, from the point that is straight ahead
 */
public record Gaze(Rect area, boolean panoramic, double heading, double dip, Window window) {
    /** Nearer to straight up or down than this, a point hardly moves as the view turns, so it is no handle. */
    private static final double STEEPEST_HANDLE = Math.toRadians(78);

    /** It is centred across, and its middle is this far down. */
    public record Window(double width, double height, double middle) {}

    static Gaze of(Lens lens, DewarpKind kind, Orbit aim, Rect area) {
        double heading = lens.mount().heading(aim.pan());
        double dip = lens.mount().dip(aim.tilt());
        double fov = Math.toRadians(aim.fov());
        double tallness = (double) area.height() / area.width();
        if (!kind.isPanorama()) {
            double width = 2 * Math.tan(fov / 2);
            return new Gaze(area, false, heading, dip, new Window(width, width * tallness, 0));
        }
        Orbit.Range tilts = Aims.tilts(lens, kind);
        double one = mercator(lens.mount().dip(tilts.least()));
        double other = mercator(lens.mount().dip(tilts.most()));
        // Where the band is too low for the area, it is stretched.
        double height = Math.min(fov * tallness, Math.abs(one - other));
        double middle =
                Math.max(Math.min(one, other) + height / 2, Math.min(Math.max(one, other) - height / 2, mercator(dip)));
        return new Gaze(area, true, heading, 0, new Window(fov, height, middle));
    }

    private static double mercator(double dip) {
        return Math.log(Math.tan(Math.PI / 4 + dip / 2));
    }

    /** From the surface's axes to level ones. */
    public Ray levelled(Ray own) {
        return own.dipped(dip).turned(heading);
    }

    /** Through a place on the screen. */
    public Ray rayAt(double x, double y) {
        double across = across(x);
        double down = window.middle + down(y);
        return levelled(
                panoramic ? new Ray(Math.sin(across), Math.sinh(down), Math.cos(across)) : new Ray(across, down, 1));
    }

    private double across(double x) {
        return ((x - area.x()) / area.width() - 0.5) * window.width;
    }

    private double down(double y) {
        return ((y - area.y()) / area.height() - 0.5) * window.height;
    }

    /** In the middle, along the axis that has more. */
    double pixelsPerRadian() {
        return Math.max(area.width() / window.width, area.height() / window.height);
    }

    /** The aim at which a view with this window has at one place what another view has at another. */
    Orbit bringing(Gaze before, Point from, Point to, Lens.Mount mount, double fov) {
        Ray held = before.rayAt(from.x(), from.y());
        double across = across(to.x());
        double down = down(to.y());
        if (panoramic) {
            return Aims.towards(
                    mount,
                    heading + before.across(from.x()) - across,
                    Math.atan(Math.sinh(before.window.middle + before.down(from.y()) - down)),
                    fov);
        }
        if (Math.abs(held.dip()) > STEEPEST_HANDLE) {
            return Aims.towards(mount, heading - across + across(from.x()), dip - down + down(from.y()), fov);
        }
        Ray target = new Ray(across, down, 1);
        double sine = Math.sin(held.dip()) * target.length() / Math.hypot(down, 1);
        double slope = Math.asin(Math.max(-1, Math.min(1, sine)));
        // Two dips put the point at that height. It stays on its side of the pole.
        boolean pastPole = held.turned(-heading).z() < 0;
        double newDip = (pastPole ? Math.copySign(Math.PI, slope) - slope : slope) - Math.atan(down);
        newDip = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, newDip));
        double turn = held.heading() - target.dipped(newDip).heading() - heading;
        return Aims.towards(mount, heading + Math.IEEEremainder(turn, 2 * Math.PI), newDip, fov);
    }
}
