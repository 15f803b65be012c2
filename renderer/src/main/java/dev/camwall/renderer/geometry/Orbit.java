package dev.camwall.renderer.geometry;

/**
 * Where a view that can be turned is looking, in degrees. A fisheye's views and the site map's are both steered by it.
 *
 * @param fov the angle across the view; less is closer
 */
public record Orbit(double pan, double tilt, double fov) {
    private static final double CIRCLE = 360;

    /** The values that one angle may take. */
    public record Range(double least, double most) {
        /** Goes round without end. */
        public static final Range ROUND = new Range(0, CIRCLE);

        double hold(double degrees) {
            return equals(ROUND)
                    ? degrees - CIRCLE * Math.floor(degrees / CIRCLE)
                    : Math.max(least, Math.min(most, degrees));
        }
    }

    /** What keeps a view sane. */
    public record Limits(Range pan, Range tilt, Range fov) {}

    public Orbit within(Limits limits) {
        return new Orbit(limits.pan.hold(pan), limits.tilt.hold(tilt), limits.fov.hold(fov));
    }

    public Orbit turned(double byPan, double byTilt, Limits limits) {
        return new Orbit(pan + byPan, tilt + byTilt, fov).within(limits);
    }

    public Orbit zoomed(double times, Limits limits) {
        return new Orbit(pan, tilt, fov / times).within(limits);
    }
}
