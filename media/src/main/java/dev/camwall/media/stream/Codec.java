package dev.camwall.media.stream;

import java.util.Locale;

/** A video compression format. */
public enum Codec {
    H264,
    H265;

    /** The largest picture that is decoded, in any codec. */
    public static final long MAX_PICTURE_PIXELS = 8192 * 8192;

    /** The spelling in the API. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
