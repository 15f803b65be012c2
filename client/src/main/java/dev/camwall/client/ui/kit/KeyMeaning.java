package dev.camwall.client.ui.kit;

import dev.camwall.renderer.input.Input;

/** Which shortcut's character a key stands for, on any keyboard layout. */
public final class KeyMeaning {
    private static final String SIGNS = " +=-/?,.[]";

    private KeyMeaning() {}

    /**
     * A number key is its digit, though the first types + on a Czech keyboard. Another key is what it types or, if no
     * shortcut could be that, what it types on a US keyboard. Letters are in lower case, and 0 stands for nothing.
     */
    public static int of(Input.Typed typed) {
        int character = Character.toLowerCase(typed.codePoint());
        boolean known = isDigit(character) || (character >= 'a' && character <= 'z') || SIGNS.indexOf(character) >= 0;
        return known && !isDigit(typed.onUsKeyboard()) ? character : typed.onUsKeyboard();
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }
}
