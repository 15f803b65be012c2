package dev.camwall.decoder.hls;

/**
 * Allows for dates that fall behind slowly. FFmpeg and MediaMTX count them on from the camera's timestamps, so a camera
 * whose clock is a little slow seems later by the hour.
 */
final class DateDrift {
    /** One part in this many of the time that passes may be the clock's error. */
    private static final int PARTS = 100;

    private long lowestLagNanos = Long.MAX_VALUE;
    private long allowanceNanos;
    private long lastNanos;

    /** How much of the lag between a segment's date and its listing is put down to drift. None of the first lag is. */
    long allowanceNanos(long lagNanos, long nowNanos) {
        lowestLagNanos = Math.min(lowestLagNanos, lagNanos);
        long most = allowanceNanos + Math.max(0, nowNanos - lastNanos) / PARTS;
        allowanceNanos = Math.min(most, lagNanos - lowestLagNanos);
        lastNanos = nowNanos;
        return allowanceNanos;
    }
}
