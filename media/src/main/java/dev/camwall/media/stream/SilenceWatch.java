package dev.camwall.media.stream;

import dev.camwall.media.stream.StreamFault.Cause;
import java.util.concurrent.TimeUnit;

/** Decides when a stream has been without packets for too long, given how often its camera sends a picture. */
public final class SilenceWatch {
    private static final long SHORTEST_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final long LONGEST_NANOS = TimeUnit.SECONDS.toNanos(60);
    private static final int GAPS_OF_PATIENCE = 3;

    /** How long to wait for video until a connection has shown its own pace. A stream's connections share one. */
    public static final class Patience {
        private volatile long nanos = SHORTEST_NANOS;
    }

    private final Patience patience;
    private final boolean mayBeAsleep;
    private final long[] recentGapsNanos = new long[8];
    private long pictures;
    private long lastPictureNanos;
    private long lastPacketNanos;

    /** @param mayBeAsleep gives the source time to wake, up to its first picture */
    public SilenceWatch(Patience patience, boolean mayBeAsleep, long nowNanos) {
        this.mayBeAsleep = mayBeAsleep;
        this.patience = patience;
        this.lastPacketNanos = nowNanos;
    }

    public void onPacket(long arrivalNanos) {
        lastPacketNanos = arrivalNanos;
    }

    public void onPicture(long arrivalNanos) {
        if (pictures > 0) {
            recentGapsNanos[(int) (pictures % recentGapsNanos.length)] = arrivalNanos - lastPictureNanos;
        }
        pictures++;
        lastPictureNanos = arrivalNanos;
    }

    /** Throws once the time is up. */
    public void check(long nowNanos) {
        if (pictures > 2) {
            patience.nanos = bounded(GAPS_OF_PATIENCE * secondLongestGap());
        }
        long limit = mayBeAsleep && pictures == 0 ? Math.max(patience.nanos, Step.WAKE_NANOS) : patience.nanos;
        if (nowNanos - lastPacketNanos >= limit) {
            // A camera slower than the limit could never show its pace, so the next connection waits longer.
            if (pictures == 1 || pictures == 2) {
                patience.nanos = bounded(2 * limit);
            }
            throw new FaultException(Cause.NO_ANSWER, "no video for " + TimeUnit.NANOSECONDS.toSeconds(limit) + " s");
        }
    }

    /** One long gap is a stall; two are a habit. */
    private long secondLongestGap() {
        long longest = 0;
        long second = 0;
        for (long gap : recentGapsNanos) {
            second = Math.max(second, Math.min(longest, gap));
            longest = Math.max(longest, gap);
        }
        return second;
    }

    private static long bounded(long nanos) {
        return Math.max(SHORTEST_NANOS, Math.min(nanos, LONGEST_NANOS));
    }
}
