package dev.camwall.renderer.geometry;

/** A direction, of any length: x is right, y is down and z is ahead. Angles are in radians. */
public record Ray(double x, double y, double z) {
    private static final Ray AHEAD = new Ray(0, 0, 1);

    static Ray towards(double heading, double dip) {
        return AHEAD.dipped(dip).turned(heading);
    }

    Ray dipped(double down) {
        return new Ray(x, y * Math.cos(down) + z * Math.sin(down), z * Math.cos(down) - y * Math.sin(down));
    }

    Ray turned(double right) {
        return new Ray(x * Math.cos(right) + z * Math.sin(right), y, z * Math.cos(right) - x * Math.sin(right));
    }

    /** To the right of ahead. */
    double heading() {
        return Math.atan2(x, z);
    }

    /** Below the horizon. */
    double dip() {
        return Math.atan2(y, Math.hypot(x, z));
    }

    /** From ahead, whichever way. */
    double offAxis() {
        return Math.atan2(Math.sqrt(x * x + y * y), z);
    }

    public double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
