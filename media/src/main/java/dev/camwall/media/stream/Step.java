package dev.camwall.media.stream;

import dev.camwall.media.base.Named;
import java.util.concurrent.TimeUnit;

/** What a source does on its way to video, in order. Each does those that its protocol has. */
public enum Step implements Named {
    NAME("its address"),
    CONNECT("a connection"),
    TLS("the TLS handshake"),
    LOGIN("the login"),
    DESCRIBE("a reply"),
    SETUP("the stream to start"),
    FIRST_PACKET("video"),
    /** Only a decoder can take this one. */
    FIRST_PICTURE("a whole picture");

    /** How long a source may take over each step once it is connected. A battery camera or a relay may have to wake. */
    public static final int WAKE_SECONDS = 30;

    public static final long WAKE_NANOS = TimeUnit.SECONDS.toNanos(WAKE_SECONDS);

    private final String awaited;

    Step(String awaited) {
        this.awaited = awaited;
    }

    /** For a tile. */
    public String words() {
        return "waiting for " + awaited;
    }
}
