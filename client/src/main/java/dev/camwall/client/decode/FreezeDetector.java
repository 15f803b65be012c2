package dev.camwall.client.decode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Notices a stream that keeps sending one picture. One thread, but for {@link #isSame}.
 *
 * <p>An encoder repeats the last picture between key frames whenever a scene is still, so only key frames can tell: a
 * live sensor's noise makes each one differ. The pictures between them must be still too, or the stream is a short loop.
 */
final class FreezeDetector {
    static final long SAME_AFTER_NANOS = 10_000_000_000L;

    private static final long LOOK_NANOS = 400_000_000;

    /** An encoder goes on sharpening a frozen picture after its key frame. */
    private static final int SHARPENING_LEVELS = 6;

    private byte @Nullable [] reference;
    private long referenceNanos;
    private long lastKeyLookNanos;
    private long lastLookNanos;
    private boolean suspected;
    private volatile boolean same;

    /** Looking costs a pass over the picture, so an ordinary stream gets one look for each key frame. */
    boolean wantsLook(boolean key, long arrivalNanos) {
        return key
                ? reference == null || arrivalNanos - lastKeyLookNanos >= LOOK_NANOS
                : suspected && arrivalNanos - lastLookNanos >= LOOK_NANOS;
    }

    void look(byte[] thumbnail, boolean key, long arrivalNanos) {
        lastLookNanos = arrivalNanos;
        if (!key) {
            if (reference != null && largestDifference(reference, thumbnail) > SHARPENING_LEVELS) {
                reset();
            }
            return;
        }
        lastKeyLookNanos = arrivalNanos;
        suspected = Arrays.equals(reference, thumbnail);
        if (!suspected) {
            reference = thumbnail;
            referenceNanos = arrivalNanos;
        }
        same = suspected && arrivalNanos - referenceNanos >= SAME_AFTER_NANOS;
    }

    void reset() {
        reference = null;
        suspected = false;
        same = false;
    }

    /** Any thread. */
    boolean isSame() {
        return same;
    }

    private static int largestDifference(byte[] one, byte[] other) {
        int largest = 0;
        for (int i = 0; i < one.length; i++) {
            largest = Math.max(largest, Math.abs((one[i] & 255) - (other[i] & 255)));
        }
        return largest;
    }
}
