package dev.camwall.protocol.nal;

import org.jspecify.annotations.Nullable;

/**
 * Finds a reference picture that an H.264 camera dropped before numbering its packets, by the gap in frame_num
 * (7.4.3). FFmpeg would put a copy in its place and smear the pictures that follow.
 */
final class FrameNumCheck {
    /** This many GOPs in a row with odd numbering turn the check off, and as many without turn it on again. */
    private static final int HABIT_GOPS = 3;

    /** After this many gaps in a row that cost no picture, the camera is known to skip packet numbers. */
    private static final int HABIT_SKIPS = 8;

    private static final int UNKNOWN = -1;

    private int previousReference = UNKNOWN;
    private boolean gapInUnit;
    private boolean gapInGop;
    private boolean oddGop;
    private boolean afterKey;
    private boolean habit;
    private int gopsToTheContrary;
    private boolean afterSkip;
    private boolean skipIsLoss;
    private int harmlessSkips;

    /** Takes the first slice of each frame or field, or null if it cannot be read. */
    void onPicture(@Nullable H264Slice slice, boolean recoveryPoint) {
        if (slice == null || slice.sps().gapsAllowed()) {
            forget();
            return;
        }
        int mask = (1 << slice.sps().frameNumBits()) - 1;
        // Some encoders count from 0 again at each I picture, as if it were an IDR.
        boolean starts = slice.idr() || (recoveryPoint && slice.intra() && slice.frameNum() == 0);
        int step = (slice.frameNum() - previousReference) & mask;
        // Only a second field may repeat a number.
        boolean follows = step == 1 || (step == 0 && slice.field());
        boolean gap = !starts && previousReference != UNKNOWN && !follows;
        if (afterSkip && !starts && previousReference != UNKNOWN) {
            // A lost picture that nothing refers to leaves no gap either, so one such skip proves little.
            harmlessSkips = gap ? 0 : Math.min(harmlessSkips + 1, HABIT_SKIPS);
            skipIsLoss = harmlessSkips < HABIT_SKIPS;
        }
        gapInUnit |= gap && !afterSkip;
        afterSkip = false;
        if (slice.reference()) {
            previousReference = slice.restarts() ? 0 : slice.frameNum();
        } else if (gap) {
            previousReference = (slice.frameNum() - 1) & mask;
        }
    }

    /** Packet numbers are missing between two pictures. Some cameras spend them on another track, and lose nothing. */
    void onSkippedPackets() {
        afterSkip = true;
        skipIsLoss = true;
    }

    /** A loss that is known already says nothing of the camera's habits. */
    void forget() {
        previousReference = UNKNOWN;
        gapInUnit = false;
    }

    /** Returns whether a reference picture may be missing before the unit that ends here. */
    boolean endUnit(boolean beginsGop) {
        boolean gap = gapInUnit;
        gapInUnit = false;
        // Odd numbering shows at a key frame, or again and again. A lone gap elsewhere is a dropped picture.
        oddGop |= gap && (beginsGop || afterKey || gapInGop);
        gapInGop |= gap;
        afterKey = beginsGop;
        if (beginsGop) {
            gopsToTheContrary = oddGop == habit ? 0 : gopsToTheContrary + 1;
            if (gopsToTheContrary == HABIT_GOPS) {
                habit = !habit;
                gopsToTheContrary = 0;
            }
            gapInGop = false;
            oddGop = false;
        }
        boolean lost = skipIsLoss || (gap && !habit);
        skipIsLoss = false;
        return lost;
    }
}
