package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.renderer.input.Input;

/** Something that is open over the wall, and takes all input until it closes. */
public interface Popup {
    void draw(ScreenState state, Pointer pointer, Sketch sketch);

    /** Escape, and a click beside it, close any popup without reaching this. */
    void on(Input input, ScreenState state, Pointer pointer);

    /** Whether it has a field to type into. */
    default boolean takesText() {
        return false;
    }

    /** It has closed with nobody having chosen that: by a click beside it, after a rest, or as the wall ends. */
    default void onLeft() {}

    /** The mouse's button has come up. */
    default void letGo() {}
}
