package dev.camwall.media.stream;

import dev.camwall.media.base.Named;

/** A compression format. The video formats after AV1 come mostly from files and relays. */
public enum Codec implements Named {
    H264,
    H265,
    /** Each unit is a whole JPEG file. */
    MJPEG,
    /** Each unit is a temporal unit of OBUs with size fields. */
    AV1,
    VP8,
    VP9,
    MPEG2,
    MPEG4,
    H263,
    PNG,
    /** Each unit is one picture, laid out as its track says. */
    RAW,
    /** Each unit is the next piece of a transport stream. Like the next, it goes to a demuxer and to no decoder. */
    MP2T,
    /** Each unit is the next piece of a program stream. */
    MP2P,
    /** G.711 with µ-law. This and the rest are sound. */
    PCMU,
    /** G.711 with A-law. */
    PCMA,
    AAC,
    OPUS,
    /** AAC in LOAS frames, which carry its configuration. */
    AAC_LATM,
    G722,
    G723,
    /** G.726 with the first code in a byte's lowest bits, as RFC 3551 has it. */
    G726,
    /** G.726 with the first code in a byte's highest bits. */
    G726_AAL2,
    /** Linear samples: unsigned with 8 bits, and else signed and big-endian. */
    L8,
    L16,
    L24,
    /** MPEG audio of any layer. A unit is any piece of the stream, as with AC-3. */
    MPA,
    AC3,
    /** Each unit is a frame with its header, as a file holds it. */
    AMR,
    AMR_WB,
    GSM,
    SPEEX;

    /** The largest picture that is decoded, in any codec. */
    public static final long MAX_PICTURE_PIXELS = 8192 * 8192;

    public boolean isContainer() {
        return this == MP2T || this == MP2P;
    }

    public boolean isSound() {
        return compareTo(PCMU) >= 0;
    }
}
