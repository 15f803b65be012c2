package dev.camwall.decoder.hardware;

import dev.camwall.media.base.Named;

/** Why a stream has left the hardware decoder for the CPU, other than for lack of room. */
public enum HardwareFault implements Named {
    REFUSED("refused the stream"),
    ERRORS("fails on pictures that are sound"),
    SLOW("is too slow for the stream"),
    HANG("has stopped answering");

    private final String words;

    HardwareFault(String words) {
        this.words = words;
    }

    /** They follow the decoder's name. */
    public String words() {
        return words;
    }
}
