package dev.camwall.client.camera.decode;

import org.jspecify.annotations.Nullable;

/**
 * A stream's latest key frame, and the run of those before it that had its size. A frozen picture gives such a run, which
 * can be seen with no decoding.
 *
 * @param run how many, with the latest
 */
public record KeyFrames(long arrivalNanos, int sizeBytes, int run, long runStartNanos) {
    /** Key frames of one picture differ only in their headers. */
    private static final int SAME_SIZE_BYTES = 4;

    private static final int TELLING_RUN = 3;
    /** In MJPEG, a shorter run is common by chance. */
    private static final long TELLING_NANOS = 2_000_000_000L;

    static KeyFrames after(@Nullable KeyFrames before, long arrivalNanos, int sizeBytes) {
        return before != null && Math.abs(sizeBytes - before.sizeBytes) <= SAME_SIZE_BYTES
                ? new KeyFrames(arrivalNanos, sizeBytes, Math.min(TELLING_RUN, before.run + 1), before.runStartNanos)
                : new KeyFrames(arrivalNanos, sizeBytes, 1, arrivalNanos);
    }

    /** Whether they may well be of one picture. */
    public boolean areAlike() {
        return run >= TELLING_RUN && arrivalNanos - runStartNanos >= TELLING_NANOS;
    }
}
