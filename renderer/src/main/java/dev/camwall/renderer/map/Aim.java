package dev.camwall.renderer.map;

import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Orbit;

/**
 * Where one view looks. It knows no metres, so it suits any site.
 *
 * @param orbit its pan is the heading of the gaze, and its tilt how far that is below the horizon; at a fov of
 *     {@link #WHOLE_FOV} the whole site fits, and at half of it things are twice as large
 * @param focus what is in the middle of the view, from -1 to 1 across the site along each axis
 */
public record Aim(Orbit orbit, SitePoint focus) {
    public static final double WHOLE_FOV = 40;

    private static final Orbit.Range FOV = new Orbit.Range(WHOLE_FOV / 40, WHOLE_FOV * 2);
    private static final Orbit.Limits FLAT = new Orbit.Limits(Orbit.Range.ROUND, new Orbit.Range(0, 90), FOV);
    private static final Orbit.Limits ABOVE_FLOOR = new Orbit.Limits(Orbit.Range.ROUND, new Orbit.Range(5, 90), FOV);

    static Aim home(ViewAngle view) {
        Orbit orbit = switch (view) {
            case PERSPECTIVE, QUAD -> new Orbit(345, 44, WHOLE_FOV);
            case TOP -> new Orbit(0, 90, WHOLE_FOV);
            case FRONT -> new Orbit(0, 0, WHOLE_FOV);
            case SIDE -> new Orbit(270, 0, WHOLE_FOV);
        };
        return new Aim(orbit, new SitePoint(0, 0, 0));
    }

    double magnification() {
        return WHOLE_FOV / orbit.fov();
    }

    Aim turned(double byPan, double byTilt) {
        return new Aim(orbit.turned(byPan, byTilt, ABOVE_FLOOR), focus);
    }

    Aim zoomed(double times) {
        return new Aim(orbit.zoomed(times, FLAT), focus);
    }

    /** The focus stays on the site. */
    Aim moved(SitePoint fractions) {
        SitePoint wanted = focus.plus(fractions, 1);
        return new Aim(orbit, new SitePoint(hold(wanted.x()), hold(wanted.y()), hold(wanted.z())));
    }

    private static double hold(double fraction) {
        return Math.max(-1, Math.min(1, fraction));
    }
}
