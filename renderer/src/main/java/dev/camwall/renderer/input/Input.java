package dev.camwall.renderer.input;

/** One event at a window. Places are in its real pixels. */
public sealed interface Input {
    /** The keys that type nothing. */
    enum Key {
        ENTER,
        ESCAPE,
        BACKSPACE,
        DELETE,
        LEFT,
        RIGHT,
        UP,
        DOWN,
        PAGE_UP,
        PAGE_DOWN,
        HOME,
        MENU,
        F1,
        F11,
        /** Only with Ctrl. */
        Q
    }

    /** An event with nothing more to say. */
    enum Notice implements Input {
        POINTER_LEFT,
        RESHAPED,
        CLOSE_REQUESTED
    }

    /** A key has gone down, or repeats. */
    record Pressed(Key key, boolean shift, boolean control, boolean repeat) implements Input {}

    /**
     * A character was typed.
     *
     * @param onUsKeyboard the key's lower-case letter or digit there, or 0; it lets shortcuts work in any script
     */
    record Typed(int codePoint, int onUsKeyboard, boolean repeat) implements Input {}

    /** The pointer has moved. */
    record Moved(int x, int y) implements Input {}

    /** The left button, or the right one, has gone down or up where the pointer is. */
    record Clicked(boolean right, boolean down) implements Input {}

    /** The wheel has turned: by a positive number of notches away from the operator. */
    record Scrolled(double notches) implements Input {}
}
