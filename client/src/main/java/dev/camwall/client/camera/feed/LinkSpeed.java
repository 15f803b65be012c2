package dev.camwall.client.camera.feed;

/** How fast one connection's link is. A key frame leaves the camera at once, so the time that it takes shows that. */
final class LinkSpeed {
    /** A key frame that came quicker than this says more about our own scheduling than about the link. */
    private static final long SHORTEST_TRANSFER_NANOS = 30_000_000;

    /** For a key frame this many times the mean size, a full link makes a wait that jitter does not. */
    private static final int LARGE_KEY_RATIO = 2;

    /** The weight of each picture in the means. */
    private static final double RECENT = 1.0 / 32;

    private long pictures;
    private double meanBytes;
    private double meanGapNanos;
    private long lastEndNanos;
    private double recentKeyBytes;
    private double recentKeyNanos;
    private double bytesPerNano = Double.POSITIVE_INFINITY;

    /** @param gathered whether the sender holds pictures back by nature, so that a wait for one tells nothing */
    void onPicture(boolean key, int sizeBytes, long firstByteNanos, long transferNanos, boolean gathered) {
        long endNanos = firstByteNanos + transferNanos;
        double gapNanos = (double) (endNanos - lastEndNanos);
        if (key) {
            double took = (double) transferNanos;
            if (!gathered && pictures > 1 && sizeBytes >= LARGE_KEY_RATIO * meanBytes) {
                // Behind a relay that passes on whole pictures, a slow link shows as a longer wait for a larger one.
                took = Math.max(took, sizeBytes * (gapNanos - meanGapNanos) / (sizeBytes - meanBytes));
            }
            // A link that delivers in bursts brings some key frames at once, and shows its speed only over several.
            recentKeyBytes = recentKeyBytes * 0.75 + sizeBytes;
            recentKeyNanos = recentKeyNanos * 0.75 + took;
            bytesPerNano = Math.min(speed(sizeBytes, took), speed(recentKeyBytes, recentKeyNanos));
        }
        if (pictures > 0) {
            double weight = Math.max(RECENT, 1.0 / (double) pictures);
            meanBytes += weight * (sizeBytes - meanBytes);
            meanGapNanos += weight * (gapNanos - meanGapNanos);
        }
        pictures++;
        lastEndNanos = endNanos;
    }

    private static double speed(double sizeBytes, double nanos) {
        return nanos < SHORTEST_TRANSFER_NANOS ? Double.POSITIVE_INFINITY : sizeBytes / nanos;
    }

    /** Infinite until a key frame has been slow enough to measure. */
    double bytesPerNano() {
        return bytesPerNano;
    }
}
