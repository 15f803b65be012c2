package dev.camwall.media.stream;

import java.util.Locale;

/** A video compression format. */
public enum Codec {
    H264,
    H265;

    /** The spelling in the API. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
