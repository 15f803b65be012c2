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
        TAB,
        F1,
        F2,
        F3,
        F4,
        F5,
        F6,
        F7,
        F8,
        F9,
        F10,
        F11,
        F12,
        /** Only with Ctrl, like the next two. */
        Q,
        L,
        H
    }

    /** An event with nothing more to say. */
    enum Notice implements Input {
        POINTER_LEFT,
        /** The window may never hear that the keys and buttons which are down have come up. */
        FOCUS_LOST,
        RESHAPED,
        CLOSE_REQUESTED
    }

    /** A key has gone down, or repeats. */
    record Pressed(Key key, boolean shift, boolean control, boolean repeat) implements Input {}

    /** A character for a search or a note. */
    sealed interface Text extends Input {
        int codePoint();
    }

    /**
     * A key has typed a character.
     *
     * @param onUsKeyboard what the key types there with no modifier; it lets shortcuts work in any script. It is 0 for a
     *     letter that the layout has on a key, and for a number key with Shift or AltGr.
     */
    record Typed(int codePoint, int onUsKeyboard, boolean repeat) implements Text {}

    /** An input method has finished a character. It is never a shortcut. */
    record Committed(int codePoint) implements Text {}

    /** The input method's unfinished word, or nothing, until the next one. */
    record Composing(String word) implements Input {}

    /** The key that gave this {@link Pressed} or {@link Typed} has come up. */
    record Released(Input stroke) implements Input {}

    /** The pointer has moved. */
    record Moved(int x, int y) implements Input {}

    /** The left button, or the right one, has gone down or up where the pointer is. */
    record Clicked(boolean right, boolean down) implements Input {}

    /** The wheel has turned: by a positive number of notches away from the operator. */
    record Scrolled(double notches) implements Input {}

    /** The joystick stands like this until the next one. Each share is from -1 to 1. */
    record Pushed(double right, double up, double closer) implements Input {
        public static final Pushed CENTRED = new Pushed(0, 0, 0);

        public boolean isCentred() {
            return right == 0 && up == 0 && closer == 0;
        }
    }

    /** A joystick's button has gone down. They count from 1. */
    record StickButton(int number) implements Input {}

    /** A joystick has become ready, or has gone. The name is the device's own. */
    record Plugged(String name, boolean in) implements Input {}
}
