package dev.camwall.renderer.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_2;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    private static final Input ENTER = new Input.Pressed(Input.Key.ENTER, false, false, false);

    private final List<Input> heard = new ArrayList<>();
    private Map<Character, Character> unlikeUs = Map.of();
    private boolean leaksKeys;
    private final Keyboard keyboard =
            new Keyboard(heard::add, key -> unlikeUs.getOrDefault((char) key, (char) key), () -> leaksKeys);

    private void down(int key, String characters) {
        keyboard.onKey(key, key, GLFW_PRESS, 0);
        characters.codePoints().forEach(keyboard::onCharacter);
    }

    private void up(int key) {
        keyboard.onKey(key, key, GLFW_RELEASE, 0);
    }

    private void tap(int key, String characters) {
        down(key, characters);
        up(key);
    }

    private List<Input> strokes() {
        return heard.stream().filter(each -> !(each instanceof Input.Released)).toList();
    }

    private static Input typed(int character, int place) {
        return new Input.Typed(character, place, false);
    }

    @Test
    void onKey_twoKeysComeUp_releasesWhatEachGave() {
        Input plus = typed('+', '=');
        Input left = new Input.Pressed(Input.Key.LEFT, false, false, false);

        down('=', "+");
        down(GLFW_KEY_LEFT, "");
        up('=');
        up('X');
        up(GLFW_KEY_LEFT);

        assertThat(heard).containsExactly(plus, left, new Input.Released(plus), new Input.Released(left));
    }

    @Test
    void onCharacter_numberKeys_haveTheirPlaceOnlyWithNoModifier() {
        unlikeUs = Map.of('1', '+', '2', 'ě');

        tap('1', "+");
        tap('2', "Ě");
        tap('7', "/");
        tap(GLFW_KEY_KP_2, "2");

        assertThat(strokes()).containsExactly(typed('+', '1'), typed('Ě', '2'), typed('/', 0), typed('2', 0));
    }

    @Test
    void onCharacter_letterKeys_haveTheirPlaceOnlyIfNoKeyTypesThatLetter() {
        unlikeUs = Map.of('K', 'л', 'Z', 'à', '[', 'z');

        tap('K', "л");
        tap('Z', "à");
        tap('E', "€");

        assertThat(strokes()).containsExactly(typed('л', 'k'), typed('à', 0), typed('€', 0));
    }

    @Test
    void onKey_controlAndQ_countsByLabelOrElseByPlace() {
        Input quit = new Input.Pressed(Input.Key.Q, false, true, false);
        unlikeUs = Map.of('Q', 'a', 'A', 'q');
        keyboard.onKey('Q', 1, GLFW_PRESS, GLFW_MOD_CONTROL);
        assertThat(heard).isEmpty();

        keyboard.onKey('A', 2, GLFW_PRESS, GLFW_MOD_CONTROL);
        unlikeUs = Map.of('Q', 'й');
        keyboard.onKey('Q', 1, GLFW_PRESS, GLFW_MOD_CONTROL);

        assertThat(heard).containsExactly(quit, quit);
    }

    @Test
    void onKey_controlAndL_isAKeyAlsoInAnotherScript() {
        keyboard.onKey('L', 1, GLFW_PRESS, GLFW_MOD_CONTROL);
        unlikeUs = Map.of('L', 'д');
        keyboard.onKey('L', 1, GLFW_PRESS, GLFW_MOD_CONTROL);

        Input signIn = new Input.Pressed(Input.Key.L, false, true, false);
        assertThat(heard).containsExactly(signIn, new Input.Released(signIn), signIn);
    }

    /** Windows reports no key of a word, nor the release of a key that went down before it. */
    @Test
    void onCharacter_withNoKeyOfItsOwn_isOnlyText() {
        down('K', "k");
        "中k".codePoints().forEach(keyboard::onCharacter);
        tap('K', "");
        keyboard.onCharacter('k');
        tap(' ', "k");

        assertThat(strokes())
                .containsExactly(
                        typed('k', 0),
                        new Input.Committed('中'),
                        new Input.Committed('k'),
                        new Input.Committed('k'),
                        new Input.Committed('k'));
    }

    @Test
    void onKey_leakedFromAnUnfinishedWord_isLeftToTheInputMethod() {
        leaksKeys = true;

        tap('R', "");
        tap('K', "");
        tap(GLFW_KEY_BACKSPACE, "");
        tap('K', "");
        tap('R', "가");
        tap(GLFW_KEY_ENTER, "ㄱ");
        tap(GLFW_KEY_ENTER, "");
        tap('A', "ą");
        tap(GLFW_KEY_ENTER, "");

        assertThat(strokes())
                .containsExactly(new Input.Committed('가'), new Input.Committed('ㄱ'), ENTER, typed('ą', 0), ENTER);
    }
}
