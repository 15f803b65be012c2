package dev.camwall.media.stream;

import java.util.Locale;

/** A video compression format. Those after AV1 come only from files and relays. */
public enum Codec {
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
    PNG;

    /** The largest picture that is decoded, in any codec. */
    public static final long MAX_PICTURE_PIXELS = 8192 * 8192;

    /** The spelling in the API. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
