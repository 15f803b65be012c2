package dev.camwall.media.presentation;

/** What gives way when picture and tile differ in shape. */
public enum Fit {
    CONTAIN,
    COVER,
    STRETCH
}
