package dev.camwall.client.camera.decode;

import java.util.Locale;

/** Why a frame that arrived was not shown. */
public enum Drop {
    /** It depends on a picture that the decoder does not have. */
    NO_KEY_FRAME,
    DAMAGED,
    /** The machine could not keep up. */
    OVERLOAD,
    /** A newer frame was already at hand. */
    SUPERSEDED,
    /** The camera was on no screen. */
    HIDDEN;

    /** The spelling in metric labels. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
