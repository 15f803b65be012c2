package dev.camwall.client.camera.feed;

import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import org.jspecify.annotations.Nullable;

/**
 * A feed's connection at one instant.
 *
 * @param fault why the last connection ended, until a later one delivers
 * @param answered video or a fault has come since the feed was told to connect
 * @param awaited the step that the present try has spent over a second on, until its video comes
 * @param video null until some has come
 * @param usualGapNanos between this camera's pictures
 * @param inherentDelayNanos the part of each picture's delay that its protocol holds back by nature
 */
public record LinkStatus(
        @Nullable StreamFault fault,
        boolean answered,
        @Nullable Step awaited,
        @Nullable Video video,
        long usualGapNanos,
        long inherentDelayNanos) {
    /**
     * The latest video, whether it has been decoded or not.
     *
     * @param delayNanos on the way, with the inherent delay
     * @param keyArrivalNanos of the last key frame, or of the connection's first unit before there is one
     * @param previousKeyArrivalNanos of the one before
     */
    public record Video(long arrivalNanos, long delayNanos, long keyArrivalNanos, long previousKeyArrivalNanos) {}

    /** Whether the present try has failed, as opposed to one of long ago. */
    public boolean isFailing() {
        return answered && fault != null;
    }
}
