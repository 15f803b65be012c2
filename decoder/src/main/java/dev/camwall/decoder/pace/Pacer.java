package dev.camwall.decoder.pace;

/**
 * Decides when each picture is due: at its decoding time plus an offset.
 *
 * <p>The offset falls, which is a jump to the live edge, when pictures wait longer than they need to. Lateness is never
 * hidden: a picture that is read late goes out late.
 */
final class Pacer {
    /** Over how long the waits are judged before a jump. */
    private static final long WINDOW_NANOS = 2_000_000_000;

    private final Pacing pacing;
    private boolean started;
    private long offsetNanos;
    private long windowStartNanos;
    private long shortestWaitNanos = Long.MAX_VALUE;

    Pacer(Pacing pacing) {
        this.pacing = pacing;
    }

    /** A picture has been read. This may change when earlier ones are due. */
    void onRead(long decodeNanos, long nowNanos) {
        if (pacing == Pacing.SEGMENTS) {
            return;
        }
        if (!started) {
            started = true;
            offsetNanos = nowNanos + pacing.holdNanos - decodeNanos;
            windowStartNanos = nowNanos;
        }
        long wait = waitNanos(decodeNanos, nowNanos);
        if (-wait > pacing.catchUpNanos) {
            offsetNanos -= wait;
        }
        if (!pacing.isLive()) {
            return;
        }
        shortestWaitNanos = Math.min(shortestWaitNanos, wait);
        jumpAhead(wait - pacing.longestWaitNanos);
        if (nowNanos - windowStartNanos >= WINDOW_NANOS) {
            if (shortestWaitNanos > pacing.holdNanos + pacing.slackNanos) {
                jumpAhead(shortestWaitNanos - pacing.holdNanos);
            }
            windowStartNanos = nowNanos;
            shortestWaitNanos = Long.MAX_VALUE;
        }
    }

    private void jumpAhead(long nanos) {
        if (nanos > 0) {
            offsetNanos -= nanos;
            shortestWaitNanos -= nanos;
        }
    }

    /** How long until the picture is due. It is negative for one that is overdue. */
    long waitNanos(long decodeNanos, long nowNanos) {
        return decodeNanos + offsetNanos - nowNanos;
    }

    /** Whether reading should pause after this picture. A live input is always read, or its edge would be unknown. */
    boolean isFarEnoughAhead(long decodeNanos, long nowNanos) {
        return !pacing.isLive() && waitNanos(decodeNanos, nowNanos) > pacing.longestWaitNanos;
    }
}
