package dev.camwall.client.camera.activity;

/** What has been done to a camera. */
public enum Tampering {
    /** Something hides much of the view, or a light dazzles the camera. */
    COVERED,
    /** The view is the same, but its fine detail has gone. */
    BLURRED,
    /** The camera looks elsewhere. */
    MOVED
}
