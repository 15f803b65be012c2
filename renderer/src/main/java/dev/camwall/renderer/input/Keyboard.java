package dev.camwall.renderer.input;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_APOSTROPHE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_GRAVE_ACCENT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;

import java.lang.Character.UnicodeScript;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * Joins GLFW's two kinds of events, keys and characters, into {@link Input}. GLFW numbers the printable keys by their
 * capitals on a US keyboard. Main thread.
 */
public final class Keyboard {
    private static final Set<UnicodeScript> COMPOSED_SCRIPTS =
            Set.of(UnicodeScript.HAN, UnicodeScript.HANGUL, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA);

    private final Consumer<Input> out;
    private final IntUnaryOperator labels;
    private final BooleanSupplier leaksKeys;
    private final KeysDown keys;
    private int lastKey;
    private boolean repeating;
    private boolean characterDue;

    /** How many letter keys have typed nothing, and so are in the input method's unfinished word. */
    private int lettersTaken;

    /**
     * Starts with no key down.
     *
     * @param labels what a key types with no modifier on the present layout, or 0
     * @param leaksKeys whether the keys that an input method takes for itself are reported too
     */
    public Keyboard(Consumer<Input> out, IntUnaryOperator labels, BooleanSupplier leaksKeys) {
        this.out = out;
        this.labels = labels;
        this.leaksKeys = leaksKeys;
        keys = new KeysDown(out);
    }

    public void onKey(int code, int scancode, int action, int modifiers) {
        if (action == GLFW.GLFW_RELEASE) {
            characterDue &= code != lastKey;
            keys.up(scancode);
            return;
        }
        keys.down(scancode);
        lastKey = code;
        repeating = action == GLFW.GLFW_REPEAT;
        characterDue = isPrintable(code);
        boolean control = (modifiers & (GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_SUPER)) != 0;
        Input.Key key = control ? withControl(code) : named(code);
        if (!leaksKeys.getAsBoolean()) {
            lettersTaken = 0;
        } else if (isLetter(code) && !control) {
            lettersTaken++;
        }
        if (key != null && !editsWord(key)) {
            strike(new Input.Pressed(key, (modifiers & GLFW.GLFW_MOD_SHIFT) != 0, control, repeating));
        }
    }

    /** Enter finishes the word and Escape drops it. Neither is meant for the search or the note. */
    private boolean editsWord(Input.Key key) {
        boolean inWord = lettersTaken > 0;
        if (key == Input.Key.ENTER || key == Input.Key.ESCAPE) {
            lettersTaken = 0;
        } else if (inWord && key == Input.Key.BACKSPACE) {
            lettersTaken--;
        }
        return inWord;
    }

    /** A key's character follows its event. Any other is an input method's. */
    public void onCharacter(int codePoint) {
        boolean ofKey = characterDue && (lastKey != GLFW_KEY_SPACE || codePoint == ' ');
        boolean ofWord = leaksKeys.getAsBoolean() && COMPOSED_SCRIPTS.contains(UnicodeScript.of(codePoint));
        characterDue = false;
        // A letter that finishes one word or syllable begins the next.
        lettersTaken = ofWord && isLetter(lastKey) ? 1 : 0;
        if (ofKey && !ofWord) {
            strike(new Input.Typed(codePoint, placeOf(lastKey, codePoint), repeating));
        } else {
            out.accept(new Input.Committed(codePoint));
        }
    }

    private int placeOf(int code, int typed) {
        if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) {
            return Character.toLowerCase(typed) == labelOf(code) ? code : 0;
        }
        if (isLetter(code)) {
            return placeOfLetter(code);
        }
        return code >= GLFW_KEY_SPACE && code <= GLFW_KEY_GRAVE_ACCENT ? code : 0;
    }

    /** Only for a letter that no key of the layout types. */
    private int placeOfLetter(int code) {
        int letter = Character.toLowerCase(code);
        boolean lacking = isLetter(code)
                && IntStream.rangeClosed(GLFW_KEY_APOSTROPHE, GLFW_KEY_GRAVE_ACCENT)
                        .noneMatch(key -> labelOf(key) == letter);
        return lacking ? letter : 0;
    }

    private int labelOf(int code) {
        return code == GLFW.GLFW_KEY_UNKNOWN ? 0 : Character.toLowerCase(labels.applyAsInt(code));
    }

    private static boolean isLetter(int code) {
        return code >= GLFW_KEY_A && code <= GLFW_KEY_Z;
    }

    /** Unknown keys count, as Brazilian and Japanese keyboards have some that type. */
    private static boolean isPrintable(int code) {
        return code < GLFW.GLFW_KEY_ESCAPE
                || (code >= GLFW.GLFW_KEY_KP_0 && code <= GLFW.GLFW_KEY_KP_EQUAL && code != GLFW.GLFW_KEY_KP_ENTER);
    }

    private void strike(Input stroke) {
        if (repeating) {
            out.accept(stroke);
        } else {
            keys.strike(stroke);
        }
    }

    private static Input.@Nullable Key named(int code) {
        return switch (code) {
            case GLFW.GLFW_KEY_ENTER, GLFW.GLFW_KEY_KP_ENTER -> Input.Key.ENTER;
            case GLFW.GLFW_KEY_ESCAPE -> Input.Key.ESCAPE;
            case GLFW.GLFW_KEY_BACKSPACE -> Input.Key.BACKSPACE;
            case GLFW.GLFW_KEY_DELETE -> Input.Key.DELETE;
            case GLFW.GLFW_KEY_LEFT -> Input.Key.LEFT;
            case GLFW.GLFW_KEY_RIGHT -> Input.Key.RIGHT;
            case GLFW.GLFW_KEY_UP -> Input.Key.UP;
            case GLFW.GLFW_KEY_DOWN -> Input.Key.DOWN;
            case GLFW.GLFW_KEY_PAGE_UP -> Input.Key.PAGE_UP;
            case GLFW.GLFW_KEY_PAGE_DOWN -> Input.Key.PAGE_DOWN;
            case GLFW.GLFW_KEY_HOME -> Input.Key.HOME;
            case GLFW.GLFW_KEY_MENU -> Input.Key.MENU;
            case GLFW.GLFW_KEY_TAB -> Input.Key.TAB;
            case GLFW.GLFW_KEY_F1 -> Input.Key.F1;
            case GLFW.GLFW_KEY_F2 -> Input.Key.F2;
            case GLFW.GLFW_KEY_F3 -> Input.Key.F3;
            case GLFW.GLFW_KEY_F4 -> Input.Key.F4;
            case GLFW.GLFW_KEY_F5 -> Input.Key.F5;
            case GLFW.GLFW_KEY_F6 -> Input.Key.F6;
            case GLFW.GLFW_KEY_F7 -> Input.Key.F7;
            case GLFW.GLFW_KEY_F8 -> Input.Key.F8;
            case GLFW.GLFW_KEY_F9 -> Input.Key.F9;
            case GLFW.GLFW_KEY_F10 -> Input.Key.F10;
            case GLFW.GLFW_KEY_F11 -> Input.Key.F11;
            case GLFW.GLFW_KEY_F12 -> Input.Key.F12;
            default -> null;
        };
    }

    private Input.@Nullable Key withControl(int code) {
        return isKeyOf('q', code)
                ? Input.Key.Q
                : isKeyOf('l', code) ? Input.Key.L : isKeyOf('h', code) ? Input.Key.H : named(code);
    }

    private boolean isKeyOf(char letter, int code) {
        return labelOf(code) == letter || placeOfLetter(code) == letter;
    }
}
