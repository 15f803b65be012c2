package dev.camwall.simulator.ptz;

/** One axis, whose position follows from the time and its last order. Its {@link Head} guards it. */
final class Motor {
    /** At full speed. Pan and tilt take four seconds from end to end, and zoom two. */
    private static final double UNITS_PER_NANO = 0.5e-9;

    private final double least;
    private double from;
    private double velocity;
    private long startNanos;
    private long runNanos;
    /** Where the run ends. */
    private double to;

    Motor(double least) {
        this.least = least;
    }

    double position(long nowNanos) {
        return hasStopped(nowNanos) ? to : after(nowNanos - startNanos);
    }

    double velocity(long nowNanos) {
        return hasStopped(nowNanos) ? 0 : velocity;
    }

    /** NaN changes nothing. */
    void drive(double newVelocity, long forNanos, long nowNanos) {
        if (!Double.isNaN(newVelocity)) {
            from = position(nowNanos);
            velocity = newVelocity;
            startNanos = nowNanos;
            runNanos = forNanos;
            to = after(forNanos);
        }
    }

    /** At no speed, it stays where it is. */
    void goTo(double target, double speed, long nowNanos) {
        double way = target - position(nowNanos);
        if (!Double.isNaN(way)) {
            drive(Math.copySign(speed, way), speed > 0 ? (long) (Math.abs(way) / speed / UNITS_PER_NANO) : 0, nowNanos);
            to = speed > 0 ? target : from;
        }
    }

    private boolean hasStopped(long nowNanos) {
        return nowNanos - startNanos >= runNanos || runNanos == 0;
    }

    private double after(long nanos) {
        return Math.max(least, Math.min(1, from + velocity * UNITS_PER_NANO * nanos));
    }
}
