package dev.camwall.client.ui;

import dev.camwall.renderer.input.Input;

/** Something that is open over the wall, and takes all input until it closes. */
interface Popup {
    void draw(Sight sight, Pointer pointer, Sketch sketch);

    /** Escape, and a click beside it, close any popup without reaching this. */
    void on(Input input, Sight sight, Pointer pointer);

    /** The mouse's button has come up. */
    default void letGo() {}
}
