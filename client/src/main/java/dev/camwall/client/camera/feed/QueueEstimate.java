package dev.camwall.client.camera.feed;

/**
 * How far behind a link is that has had no pause between pictures. The queue before it is at most as old as the time
 * since the last pause. Half of that time is taken, so a picture that is judged 2 s late is never more than 4 s late.
 */
final class QueueEstimate {
    /** Pauses for this long show that the queue is gone. A single one may be chance. */
    private static final long CLEAR_NANOS = 1_000_000_000;

    private boolean started;
    private long lastEndNanos;
    private long lastQueuedNanos;
    private long delayNanos;

    /** A picture's last byte has come. */
    void onPicture(long endNanos, boolean queued) {
        long half = started ? (endNanos - lastEndNanos) / 2 : 0;
        started = true;
        lastEndNanos = endNanos;
        if (queued) {
            lastQueuedNanos = endNanos;
            delayNanos += half;
        } else {
            delayNanos = endNanos - lastQueuedNanos >= CLEAR_NANOS ? 0 : Math.max(0, delayNanos - half);
        }
    }

    long delayNanos() {
        return delayNanos;
    }
}
