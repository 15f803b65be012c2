package dev.camwall.config.model;

/** Which of a camera's two streams is shown. */
public enum StreamChoice {
    /** The one that suits the tile's size. */
    AUTO,
    MAIN,
    SUB
}
