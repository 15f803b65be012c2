package dev.camwall.client.camera.decode;

import dev.camwall.media.base.Named;

/** Why a frame that arrived was not shown. */
public enum Drop implements Named {
    /** It depends on a picture that the decoder does not have. */
    NO_KEY_FRAME,
    DAMAGED,
    /** The machine could not keep up. */
    OVERLOAD,
    /** A newer frame was already at hand. */
    SUPERSEDED,
    /** The camera was on no screen. */
    HIDDEN
}
