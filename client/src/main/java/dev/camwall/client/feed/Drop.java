package dev.camwall.client.feed;

import java.util.Locale;

/** Why a frame that arrived was not shown. */
public enum Drop {
    /** It depends on a picture that the decoder does not have. */
    NO_KEY_FRAME,
    DAMAGED,
    /** The decoder was too far behind. */
    OVERLOAD,
    /** A newer frame was ready before the screen was. */
    SUPERSEDED;

    /** The spelling in metric labels. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
