package dev.camwall.media.control;

/**
 * Something that a camera has begun to notice.
 *
 * @param input the camera's own name for the input that changed; empty for the other kinds
 */
public record CameraEvent(Kind kind, String input) {
    public enum Kind {
        MOTION,
        TAMPER,
        INPUT
    }
}
