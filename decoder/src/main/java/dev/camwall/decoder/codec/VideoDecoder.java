package dev.camwall.decoder.codec;

import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import java.util.function.Consumer;

/** Decodes one stream. One thread at a time calls. */
public interface VideoDecoder extends AutoCloseable {
    /**
     * Borrows the unit, and gives away the pictures that it completes. Without B-frames that is its own picture.
     *
     * @param stamp comes out with the unit's picture. If it says {@linkplain Stamp#unfiltered unfiltered}, the loop
     *     filter is skipped, and then the stamps of all units up to the next key frame must say so too.
     * @throws FfmpegException if the unit is damaged. Pictures that depend on it would be too, so start again at a key
     *     frame.
     */
    void decode(AccessUnit unit, Stamp stamp, Consumer<DecodedFrame> pictures);

    /** Gives away the pictures that wait for reordering. The decoder takes no more after this. */
    default void drain(Consumer<DecodedFrame> pictures) {}

    /** Call before a key frame that does not follow on from the last unit. No picture from before it comes out. */
    default void restartAt(AccessUnit key) {}

    /** How many more units must follow a picture's own before it comes out. It is 0 without B-frames, on one thread. */
    default int reorderDepth() {
        return 0;
    }

    /**
     * Whether skipping the loop filter saves work, and harms only the pictures up to the next key frame. Ask after a key
     * frame.
     */
    default boolean canSkipLoopFilter() {
        return false;
    }

    /** Whether hardware decoded the frame that it is giving away. */
    default boolean usedHardwareFor(DecodedFrame frame) {
        return frame.isOnGpu();
    }

    /** Frames that were given away stay valid. */
    @Override
    default void close() {}
}
