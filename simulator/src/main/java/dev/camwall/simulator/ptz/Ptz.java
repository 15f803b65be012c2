package dev.camwall.simulator.ptz;

/**
 * A position or a velocity in ONVIF's generic spaces. Positive is right, up and closer. All run from -1 to 1, but a zoom
 * position runs from 0. In an order, NaN is an axis that it leaves out.
 */
public record Ptz(double pan, double tilt, double zoom) {
    /** The home position, and standing still. */
    public static final Ptz ZERO = new Ptz(0, 0, 0);

    public static final Ptz FULL_SPEED = new Ptz(1, 1, 1);

    /** Fills in the axes that this leaves out. */
    public Ptz orElse(Ptz other) {
        return new Ptz(
                Double.isNaN(pan) ? other.pan : pan,
                Double.isNaN(tilt) ? other.tilt : tilt,
                Double.isNaN(zoom) ? other.zoom : zoom);
    }
}
