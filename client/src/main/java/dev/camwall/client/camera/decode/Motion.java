package dev.camwall.client.camera.decode;

/** Whether a stream's picture changes. */
public enum Motion {
    /** Too little of it has been decoded lately to tell. */
    UNKNOWN,
    CHANGING,
    IDENTICAL
}
