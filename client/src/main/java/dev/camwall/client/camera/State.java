package dev.camwall.client.camera;

import dev.camwall.media.base.Named;

/** A camera's state in the API and the metrics. */
public enum State implements Named {
    CONNECTING,
    LIVE,
    /** Connected, but the picture on the screen is old, or there is none. */
    STALE,
    OFFLINE,
    UNAUTHORIZED,
    /** On no screen, and well when last checked. */
    IDLE;

    public boolean isDown() {
        return this == STALE || this == OFFLINE || this == UNAUTHORIZED;
    }
}
