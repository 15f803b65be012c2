package dev.camwall.client.camera.feed;

import java.util.Arrays;

/** How often a camera sends a picture by nature. One stall, or a link that comes in bursts, does not change it. */
public final class Pace {
    private static final int GAPS = 5;
    private static final long LONGEST_GAP_NANOS = 60_000_000_000L;

    /** A picture is live for two gaps. */
    private static final long LONGEST_DOWNLOAD_NANOS = Lateness.FURTHEST_BEHIND_NANOS / 2;

    private final long[] gapsNanos = new long[GAPS];
    private long gapCount;
    private long lastArrivalNanos;
    private boolean connected;

    /** The time without a connection is no gap between pictures. */
    public void onNewConnection() {
        connected = false;
    }

    /** A slow download stretches the gap, but it is not the camera's nature, so only a part of it counts. */
    public void onPicture(long arrivalNanos, long downloadNanos) {
        if (connected) {
            long gap = arrivalNanos - lastArrivalNanos - Math.max(0, downloadNanos - LONGEST_DOWNLOAD_NANOS);
            gapsNanos[(int) (gapCount++ % GAPS)] = Math.min(LONGEST_GAP_NANOS, gap);
        }
        connected = true;
        lastArrivalNanos = arrivalNanos;
    }

    /** The median of the last few gaps, or 0 before there is one. */
    public long usualGapNanos() {
        long[] known = Arrays.copyOf(gapsNanos, (int) Math.min(gapCount, GAPS));
        Arrays.sort(known);
        return known.length == 0 ? 0 : known[(known.length - 1) / 2];
    }
}
