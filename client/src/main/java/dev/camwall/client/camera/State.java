package dev.camwall.client.camera;

import java.util.Locale;

/** A camera's state in the API and the metrics. */
public enum State {
    CONNECTING,
    LIVE,
    /** Connected, but the picture on the screen is old, or there is none. */
    STALE,
    OFFLINE,
    UNAUTHORIZED,
    /** On no screen, and well when last checked. */
    IDLE;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isDown() {
        return this == STALE || this == OFFLINE || this == UNAUTHORIZED;
    }
}
