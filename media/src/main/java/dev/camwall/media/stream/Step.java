package dev.camwall.media.stream;

import dev.camwall.media.base.Named;

/** What a source does on its way to video, in order. Each does those that its protocol has. */
public enum Step implements Named {
    NAME,
    CONNECT,
    TLS,
    LOGIN,
    DESCRIBE,
    SETUP,
    FIRST_PACKET,
    /** Only a decoder can take this one. */
    FIRST_PICTURE
}
