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
    PNG,
    /** Each unit is one picture, laid out as its track says. */
    RAW,
    /** G.711 with µ-law. This and the rest are sound, of which each unit stands alone. */
    PCMU,
    /** G.711 with A-law. */
    PCMA,
    AAC,
    OPUS;

    /** The largest picture that is decoded, in any codec. */
    public static final long MAX_PICTURE_PIXELS = 8192 * 8192;
}
