package dev.camwall.media.picture;

import org.jspecify.annotations.Nullable;

/** A renderer's request for one feed on one screen. One decode worker at a time calls. */
public interface FrameTarget {
    /** Whether a frame of this picture that is in one of the shaders' formats may be committed with no copy. */
    boolean takesAsItIs(Picture picture, Pixels.Memory memory);

    /**
     * Leases a buffer in the format and size that the tile needs for this picture. The caller fills it with the frame's
     * region in the frame's colours, then commits or closes it. Rows start at multiples of 64 bytes, and the padding may
     * be written.
     *
     * @return null while the tile is on no screen
     */
    @Nullable
    Frame acquire(Picture picture, Stamp stamp);

    /**
     * Call before fetching a frame from the GPU for it. While its tile is out of sight it declines, and then it asks for
     * the last picture when the tile appears.
     */
    default boolean declines() {
        return false;
    }

    /** Whether masks will be drawn on the picture. A driver's scaler might smear what they hide past their edges. */
    default boolean isMasked() {
        return false;
    }

    /** Takes ownership. The newest commit wins: a frame that is still waiting is dropped. */
    void commit(Frame frame);
}
