package dev.camwall.client.camera;

/** How fast a total grows, over the last whole window. One thread. */
final class Rate {
    private static final long WINDOW_NANOS = 2_000_000_000;

    private long windowStartNanos;
    private long totalAtStart;
    private double perSecond;

    Rate(long nowNanos) {
        windowStartNanos = nowNanos;
    }

    double update(long total, long nowNanos) {
        long elapsed = nowNanos - windowStartNanos;
        if (elapsed >= WINDOW_NANOS) {
            perSecond = (double) (total - totalAtStart) * 1e9 / (double) elapsed;
            windowStartNanos = nowNanos;
            totalAtStart = total;
        }
        return perSecond;
    }
}
