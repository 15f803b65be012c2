package dev.camwall.media.control;

/** Shares of a camera's top speed, each from -1 to 1. Positive is right, up and closer. */
public record Velocity(double pan, double tilt, double zoom) {
    public static final Velocity STILL = new Velocity(0, 0, 0);

    public Velocity {
        if (!(Math.abs(pan) <= 1 && Math.abs(tilt) <= 1 && Math.abs(zoom) <= 1)) {
            throw new IllegalArgumentException("pan, tilt and zoom must each be from -1 to 1");
        }
        // Adding zero turns -0.0 into 0.0, which equals tells apart.
        pan += 0.0;
        tilt += 0.0;
        zoom += 0.0;
    }

    public boolean isStill() {
        return equals(STILL);
    }
}
