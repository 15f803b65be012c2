package dev.camwall.decoder.codec;

import java.util.Locale;

/** What does the decoding. */
public enum Backend {
    SOFTWARE,
    CUDA;

    /** The spelling in flags, metrics and the API. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
