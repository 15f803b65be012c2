package dev.camwall.renderer.map;

/**
 * A camera on the site. Angles are in degrees.
 *
 * @param heading clockwise from the top of the plan
 * @param tilt below the horizon
 * @param fov across; 360 for a ceiling fisheye
 * @param range how far its cone reaches on the plan, in metres
 * @param activity 1 while something moves in its picture, and down to 0 as the mark fades
 */
public record Marker(
        String name,
        SitePoint position,
        double heading,
        double tilt,
        double fov,
        double range,
        State state,
        boolean alarmed,
        boolean selected,
        double activity) {
    public enum State {
        LIVE,
        CONNECTING,
        STALE,
        DOWN,
        IDLE
    }

    /** From here on, a camera looks at its own feet. */
    private static final double STEEP_TILT = 80;

    /** With no activity. */
    public Marker(
            String name,
            SitePoint position,
            double heading,
            double tilt,
            double fov,
            double range,
            State state,
            boolean alarmed,
            boolean selected) {
        this(name, position, heading, tilt, fov, range, state, alarmed, selected, 0);
    }

    /** For a wall that no longer knows how its cameras are. */
    public Marker doubted() {
        return state == State.DOWN
                ? this
                : new Marker(name, position, heading, tilt, fov, range, State.STALE, alarmed, selected);
    }

    /** Whether it sees all round its place, and so has no direction to show. */
    public boolean seesAllRound() {
        return fov >= 360 || tilt >= STEEP_TILT;
    }

    /** The end of the cone's axis. It is {@link #range} away on the plan, and neither under the floor nor overhead. */
    public SitePoint tip(double floor) {
        return toward(heading, range).atHeight(tipHeight(floor));
    }

    /** The point at the marker's height that lies this many metres away in that direction. */
    public SitePoint toward(double degrees, double metres) {
        double angle = Math.toRadians(degrees);
        return position.plus(new SitePoint(Math.sin(angle), Math.cos(angle), 0), metres);
    }

    private double tipHeight(double floor) {
        double drop = seesAllRound() ? Double.MAX_VALUE : range * Math.tan(Math.toRadians(Math.max(0, tilt)));
        return Math.max(Math.min(floor, position.z()), position.z() - drop);
    }
}
