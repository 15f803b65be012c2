package dev.camwall.protocol.nal;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import java.io.ByteArrayOutputStream;
import java.util.OptionalInt;

/** What the NAL units of the unit in hand say of it. */
final class AccessUnitScanner {
    private static final int NONE = -1;

    private final NalSyntax syntax;
    private final ParameterSets sets;
    private final FrameNumCheck frameNums = new FrameNumCheck();
    private final UnmarkedEntries entries = new UnmarkedEntries();

    private int bytesRead;
    private int delimiterBytes;
    private int nextPictureOffset = NONE;
    private boolean hasSlice;
    private boolean lacksFirstSlice;
    private boolean key;
    private boolean recoveryPoint;
    private boolean referenced;
    private boolean followsDroppedPicture;

    AccessUnitScanner(NalSyntax syntax, ParameterSets sets) {
        this.syntax = syntax;
        this.sets = sets;
    }

    /** Reads from an offset to the end. What a camera sends as one NAL unit may be several, with start codes. */
    void read(UnitBuffer unit, int offset) {
        ByteBuf bytes = unit.bytes();
        int start = unit.start() + offset;
        int limit = unit.start() + unit.size();
        while (start < limit) {
            int next = StartCodes.find(bytes, start, limit);
            int end = StartCodes.trimZeros(bytes, start, next);
            if (end - start >= syntax.headerBytes()) {
                NalKind kind = syntax.kind(bytes, start, end);
                if (kind.isSlice()) {
                    noteSlice(kind, bytes, start, end);
                } else if (kind != NalKind.OTHER) {
                    noteLeader(kind, bytes, start, end);
                }
                delimiterBytes = kind == NalKind.DELIMITER && bytesRead == 0 ? end - unit.start() : delimiterBytes;
                bytesRead = end - unit.start();
            }
            start = next + StartCodes.SHORT_BYTES;
        }
    }

    private void noteSlice(NalKind kind, ByteBuf bytes, int start, int end) {
        boolean first = syntax.beginsPicture(bytes, start, end);
        if (syntax instanceof H264Syntax) {
            if (first) {
                H264Slice slice = H264Slice.parse(bytes, start, end, sets);
                frameNums.onPicture(slice, recoveryPoint);
                entries.onPicture(slice, !hasSlice);
            } else {
                entries.onLaterSlice(H264Slice.isIntra(bytes, start, end));
            }
        }
        lacksFirstSlice |= !hasSlice && !first;
        hasSlice = true;
        nextPictureOffset = NONE;
        key |= kind == NalKind.KEY_SLICE;
        // A higher temporal layer may refer to a picture that its own layer does not.
        referenced |=
                kind != NalKind.NON_REFERENCE_SLICE || syntax.temporalLayer(bytes, start) < sets.highestTemporalLayer();
    }

    /** Takes a NAL unit that belongs with the slice after it. */
    private void noteLeader(NalKind kind, ByteBuf bytes, int start, int end) {
        if (kind == NalKind.SPS) {
            sets.requireSizeWithinLimit(bytes, start, end);
        }
        if (kind.isParameterSet()) {
            sets.put(kind, bytes, start, end, !hasSlice);
        }
        if (!hasSlice) {
            recoveryPoint |= kind == NalKind.RECOVERY_POINT;
        } else if (nextPictureOffset == NONE) {
            nextPictureOffset = bytesRead;
        }
    }

    boolean hasSlice() {
        return hasSlice;
    }

    boolean lacksFirstSlice() {
        return lacksFirstSlice;
    }

    /** The rest leads the next picture, though it bears this one's time. */
    int pictureBytes(UnitBuffer unit) {
        return nextPictureOffset == NONE ? unit.size() : nextPictureOffset;
    }

    /** Once for a whole picture. If decoding can start here, puts in front whatever else a decoder needs for that. */
    Role complete(UnitBuffer unit) {
        boolean marked = key || recoveryPoint;
        OptionalInt unmarked = entries.endUnit(marked, sets.leadsUnit(NalKind.SPS));
        boolean entry = marked || unmarked.isPresent();
        followsDroppedPicture = frameNums.endUnit(entry);
        if (!entry || !sets.areEnoughToDecode()) {
            return referenced ? Role.REFERENCE : Role.DISPOSABLE;
        }
        if (unmarked.isPresent() || !sets.allLeadUnit()) {
            ByteArrayOutputStream front = new ByteArrayOutputStream();
            front.writeBytes(sets.annexB());
            unmarked.ifPresent(pictures -> front.writeBytes(syntax.recoveryPoint(pictures)));
            // A delimiter is optional, and may stand nowhere but first.
            unit.replaceFront(delimiterBytes, front.toByteArray());
        }
        return key ? Role.KEY : Role.RECOVERY_POINT;
    }

    /** Whether a reference picture may be missing before the one just completed. */
    boolean followsDroppedPicture() {
        return followsDroppedPicture;
    }

    void onSkippedPackets() {
        frameNums.onSkippedPackets();
    }

    void onLoss() {
        frameNums.forget();
    }

    void clear() {
        sets.endUnit();
        bytesRead = 0;
        delimiterBytes = 0;
        nextPictureOffset = NONE;
        hasSlice = false;
        lacksFirstSlice = false;
        key = false;
        recoveryPoint = false;
        referenced = false;
    }
}
