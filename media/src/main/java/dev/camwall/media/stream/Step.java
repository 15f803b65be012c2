package dev.camwall.media.stream;

import java.util.Locale;

/** What a source does on its way to video, in order. Each does those that its protocol has. */
public enum Step {
    NAME,
    CONNECT,
    TLS,
    LOGIN,
    DESCRIBE,
    SETUP,
    FIRST_PACKET,
    /** Only a decoder can take this one. */
    FIRST_PICTURE;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
