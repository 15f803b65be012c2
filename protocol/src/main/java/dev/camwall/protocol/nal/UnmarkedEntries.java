package dev.camwall.protocol.nal;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Finds where decoding can start in a stream that does not say: at a plain H.264 I picture, or at the repeated
 * parameter sets that begin each sweep of an intra refresh. Other streams have both and mean nothing by them, so they
 * count only while marked entries stay away.
 */
final class UnmarkedEntries {
    /** Sets that come more often than this say nothing of a refresh. */
    private static final int SHORTEST_SWEEP = 4;

    private static final int LONGEST_SWEEP = 1000;

    private final Sign intraPictures = new Sign(0);
    private final Sign repeatedSets = new Sign(1);

    private @Nullable H264Slice picture;
    private boolean inFirstPicture;
    private boolean intra;
    private int picturesSinceSets;

    /** Takes the first slice of each H.264 frame or field, or null if it cannot be read. */
    void onPicture(@Nullable H264Slice slice, boolean firstInUnit) {
        inFirstPicture = firstInUnit;
        if (firstInUnit) {
            intra = slice != null && slice.intra() && slice.reference() && !isSecondField(slice);
        }
        picture = slice;
    }

    private boolean isSecondField(H264Slice slice) {
        return slice.field() && picture != null && picture.reference() && picture.frameNum() == slice.frameNum();
    }

    void onLaterSlice(boolean intraSlice) {
        intra &= intraSlice || !inFirstPicture;
    }

    /** If the unit that ends here is an unmarked entry, gives how many pictures after it the first right one comes. */
    OptionalInt endUnit(boolean marked, boolean ledBySps) {
        int sweep = Math.min(picturesSinceSets + 1, LONGEST_SWEEP);
        picturesSinceSets = marked || ledBySps ? 0 : sweep;
        if (marked) {
            intraPictures.onMarkedEntry();
            repeatedSets.onMarkedEntry();
        } else if (intra && picture != null) {
            // With room for one reference, nothing can refer past this picture.
            if (intraPictures.count() || ledBySps || picture.sps().referenceFrames() <= 1) {
                return OptionalInt.of(0);
            }
        } else if (ledBySps && repeatedSets.count() && sweep >= SHORTEST_SWEEP) {
            // H.264 counts them in frame_num, which wraps.
            return OptionalInt.of(
                    picture == null
                            ? sweep
                            : Math.min(sweep, (1 << picture.sps().frameNumBits()) - 1));
        }
        return OptionalInt.empty();
    }

    /** Something that may stand for an entry. */
    private static final class Sign {
        private static final int MOST_IGNORED = 16;

        private int ignored;
        private int seen;

        Sign(int ignoredOnJoining) {
            ignored = ignoredOnJoining;
        }

        /** Returns whether there have been clearly more of them than came between the last two marked entries. */
        boolean count() {
            seen = Math.min(seen, MOST_IGNORED) + 1;
            return seen > ignored;
        }

        void onMarkedEntry() {
            ignored = Math.max(1, Math.min(2 * seen, MOST_IGNORED));
            seen = 0;
        }
    }
}
