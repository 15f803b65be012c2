package dev.camwall.client.camera.stream;

import java.util.random.RandomGenerator;

/** When a camera on no screen is connected: for a while in case it comes back, and then briefly now and then. */
final class HiddenCameraPolling {
    static final long WARM_NANOS = 30_000_000_000L;
    static final long INTERVAL_NANOS = 30_000_000_000L;

    /** Past every time-out of a connection, and the longest wait for a key frame. */
    private static final long LONGEST_CHECK_NANOS = 70_000_000_000L;

    /** After a first failure, and doubling. One that nothing confirms should not last long enough for an alarm. */
    private static final long FIRST_RETRY_NANOS = 2_000_000_000L;

    /** Cameras that were hidden together are not all checked together. */
    private final long firstCheckAfterNanos;

    private long retryNanos = FIRST_RETRY_NANOS;
    private long lastShownNanos;
    private long nextCheckNanos;
    private boolean checking;

    HiddenCameraPolling(RandomGenerator random, long nowNanos) {
        firstCheckAfterNanos = random.nextLong(INTERVAL_NANOS / 10, INTERVAL_NANOS);
        onShown(nowNanos);
    }

    void onShown(long nowNanos) {
        lastShownNanos = nowNanos;
        checking = false;
    }

    boolean isWarm(long nowNanos) {
        if (nowNanos - lastShownNanos >= WARM_NANOS) {
            return false;
        }
        nextCheckNanos = nowNanos + firstCheckAfterNanos;
        return true;
    }

    /** Of a camera that is no longer warm. During a check, it is in the past. */
    long nextCheckNanos() {
        return nextCheckNanos;
    }

    /** {@code plays} and {@code fails} are about the connection of the present check. */
    boolean isChecking(boolean plays, boolean fails, long nowNanos) {
        if (checking && (plays || fails || nowNanos - nextCheckNanos > LONGEST_CHECK_NANOS)) {
            checking = false;
            nextCheckNanos = nowNanos + (fails ? retryNanos : INTERVAL_NANOS);
            retryNanos = fails ? Math.min(INTERVAL_NANOS, 2 * retryNanos) : FIRST_RETRY_NANOS;
        } else if (nowNanos - nextCheckNanos >= 0) {
            checking = true;
        }
        return checking;
    }
}
