package dev.camwall.client.camera.decode;

import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Notices a stream that keeps sending one picture. One thread, but for {@link #motion}.
 *
 * <p>An encoder repeats the last picture between key frames whenever a scene is still, so only key frames can tell: a
 * live sensor's noise makes each one differ. The pictures between them must be still too, or the stream is a short loop.
 */
final class FreezeDetector {
    static final long SAME_AFTER_NANOS = 10_000_000_000L;

    private static final long LONGEST_PATIENCE_NANOS = 300_000_000_000L;
    private static final long LOOK_NANOS = 400_000_000;

    /** An encoder goes on sharpening a frozen picture after its key frame. */
    private static final int SHARPENING_LEVELS = 6;

    /** A frozen camera's first key frame on a new connection may differ a little from its last. */
    private static final int UNLIKE_KEYS_OF_A_LIVE_SENSOR = 2;

    private byte @Nullable [] reference;
    private long referenceNanos;
    /** How long the picture before the reference stood. A still that is renewed rarely is not frozen in between. */
    private long lastSpellNanos;

    private long lastKeyLookNanos;
    private long lastLookNanos;
    private boolean suspected;
    private boolean resumed;
    private int unlikeKeys;
    private volatile Motion motion = Motion.UNKNOWN;

    /** Looking costs a pass over the picture, so a stream that is known to change gets one look for each key frame. */
    boolean wantsLook(boolean key, long arrivalNanos) {
        return key
                ? reference == null || arrivalNanos - lastKeyLookNanos >= LOOK_NANOS
                : (suspected || motion != Motion.CHANGING) && !resumed && arrivalNanos - lastLookNanos >= LOOK_NANOS;
    }

    /** Borrows the thumbnail. */
    void look(byte[] thumbnail, boolean key, long arrivalNanos) {
        lastLookNanos = arrivalNanos;
        boolean compared = reference != null && !resumed;
        boolean moved = reference != null && !resumed && largestDifference(reference, thumbnail) > SHARPENING_LEVELS;
        if (!key) {
            if (moved) {
                reference = null;
                suspected = false;
                lastSpellNanos = 0;
                motion = Motion.CHANGING;
            }
            return;
        }
        lastKeyLookNanos = arrivalNanos;
        resumed = false;
        // Only under suspicion have the pictures between two key frames been looked at.
        boolean stillBetween = suspected;
        suspected = Arrays.equals(reference, thumbnail);
        if (suspected) {
            unlikeKeys = 0;
            long patience = Math.max(SAME_AFTER_NANOS, Math.min(LONGEST_PATIENCE_NANOS, 2 * lastSpellNanos));
            motion = compared && stillBetween && arrivalNanos - referenceNanos >= patience ? Motion.IDENTICAL : motion;
        } else {
            lastSpellNanos = compared ? arrivalNanos - referenceNanos : 0;
            reference = thumbnail.clone();
            referenceNanos = arrivalNanos;
            if (moved) {
                motion = Motion.CHANGING;
            } else if (compared) {
                onUnlikeKey();
            }
        }
    }

    /** Also for one that is known to differ with no look at it. */
    void onUnlikeKey() {
        suspected = false;
        unlikeKeys = Math.min(UNLIKE_KEYS_OF_A_LIVE_SENSOR, unlikeKeys + 1);
        if (unlikeKeys == UNLIKE_KEYS_OF_A_LIVE_SENSOR) {
            motion = Motion.CHANGING;
        }
    }

    /** Whether its last two key frames were the same, so that it has to look at the pictures up to the next. */
    boolean suspects() {
        return suspected;
    }

    /** Pictures have gone undecoded. That the next differs from the last says nothing about the present. */
    void resume() {
        resumed = true;
        unlikeKeys = 0;
        motion = Motion.UNKNOWN;
    }

    /** Any thread. */
    Motion motion() {
        return motion;
    }

    private static int largestDifference(byte[] one, byte[] other) {
        int largest = 0;
        for (int i = 0; i < one.length; i++) {
            largest = Math.max(largest, Math.abs((one[i] & 255) - (other[i] & 255)));
        }
        return largest;
    }
}
