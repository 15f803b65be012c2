package dev.camwall.media.control;

import dev.camwall.media.base.Named;

/**
 * Something that a camera has begun to notice.
 *
 * @param input the camera's own name for the input that changed; empty for the other kinds
 */
public record CameraEvent(Kind kind, String input) {
    public enum Kind implements Named {
        MOTION,
        TAMPER,
        INPUT,
        SIGNAL_LOSS,
        PERSON,
        VEHICLE,
        LINE,
        INTRUSION,
        DOORBELL
    }
}
