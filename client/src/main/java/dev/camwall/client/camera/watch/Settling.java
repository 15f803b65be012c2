package dev.camwall.client.camera.watch;

import org.jspecify.annotations.Nullable;

/** Follows a camera from an order to move until its picture is at rest. No camera tells how long its way is. */
final class Settling {
    /** A move lasts a second beyond its order, and the picture takes some time to show that it has begun or ended. */
    static final long SHORTEST_NANOS = 2_500_000_000L;

    /** A crowd may fill the new view, and never be at rest. */
    static final long LONGEST_NANOS = 15_000_000_000L;

    /** Also for the lens to find its focus. */
    static final long REST_NANOS = 1_000_000_000;

    private static final int CHANGED_LEVELS = 8;
    private static final int MOST_CHANGED_CELLS_ONE_IN = 12;

    private final long orderedNanos;
    private byte @Nullable [] resting;
    private long restingSinceNanos;

    Settling(long orderedNanos) {
        this.orderedNanos = orderedNanos;
    }

    /** Borrows the thumbnail of a picture that was taken at that instant. */
    boolean isOver(byte[] luma, long takenNanos) {
        if (resting == null || differ(resting, luma)) {
            resting = luma.clone();
            restingSinceNanos = takenNanos;
        }
        long passed = takenNanos - orderedNanos;
        return passed >= LONGEST_NANOS || (passed >= SHORTEST_NANOS && takenNanos - restingSinceNanos >= REST_NANOS);
    }

    private static boolean differ(byte[] one, byte[] other) {
        int changed = 0;
        for (int i = 0; i < one.length; i++) {
            changed += Math.abs((one[i] & 255) - (other[i] & 255)) > CHANGED_LEVELS ? 1 : 0;
        }
        return changed * MOST_CHANGED_CELLS_ONE_IN > one.length;
    }
}
