package dev.camwall.protocol.nal;

/** What a NAL unit means for assembling pictures, in either codec. */
enum NalKind {
    VPS,
    SPS,
    PPS,
    DELIMITER,
    /** Says that decoding can start at the picture that follows. */
    RECOVERY_POINT,
    KEY_SLICE,
    REFERENCE_SLICE,
    /** No picture of its own temporal layer refers to it. */
    NON_REFERENCE_SLICE,
    OTHER;

    boolean isParameterSet() {
        return this == VPS || this == SPS || this == PPS;
    }

    boolean isSlice() {
        return this == KEY_SLICE || this == REFERENCE_SLICE || this == NON_REFERENCE_SLICE;
    }
}
