package dev.camwall.client.camera.watch;

/** Picks four of a stream's pictures in each second, or all of a slower one's. One thread at a time calls. */
public final class LookSchedule {
    private static final long PERIOD_NANOS = 250_000_000;

    /** A picture that comes a little early is taken, or a stream of four in a second would lose every other to jitter. */
    private static final long EARLY_NANOS = PERIOD_NANOS / 8;

    private boolean started;
    private long dueNanos;

    /** Whether the picture of this instant is one of them. */
    public boolean takes(long nowNanos) {
        long late = nowNanos - dueNanos;
        if (started && late < -EARLY_NANOS) {
            return false;
        }
        dueNanos = (started && late < PERIOD_NANOS ? dueNanos : nowNanos) + PERIOD_NANOS;
        started = true;
        return true;
    }
}
