package dev.camwall.decoder.pace;

/**
 * Tells a live stream from a download that states no length. A live stream may open with a burst, and then comes at the
 * pace of its timestamps. A recording races on to its end.
 */
final class OpeningBurst {
    /** The burst is over once the stream has taken this long to gain less than this on the clock. */
    private static final long CALM_NANOS = 500_000_000;

    private boolean started;
    private boolean over;
    private long markNanos;
    private long markLeadNanos;
    private boolean raced;

    void onRead(long decodeNanos, long nowNanos) {
        long lead = decodeNanos - nowNanos;
        if (!started || (waitNanos(nowNanos) > 0 && lead - markLeadNanos > CALM_NANOS)) {
            raced = started;
            started = true;
            markNanos = nowNanos;
            markLeadNanos = lead;
        }
    }

    /** How much longer all pictures must be held. It is 0 for good once the burst is over. */
    long waitNanos(long nowNanos) {
        over |= started && nowNanos - markNanos >= CALM_NANOS;
        return over ? 0 : markNanos + CALM_NANOS - nowNanos;
    }

    /** Whether the stream has so far done nothing but run ahead of the clock. */
    boolean isRacing(long nowNanos) {
        return raced && waitNanos(nowNanos) > 0;
    }
}
