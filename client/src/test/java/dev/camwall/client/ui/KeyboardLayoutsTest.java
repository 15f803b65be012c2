package dev.camwall.client.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.ui.kit.KeyMeaning;
import dev.camwall.client.wall.LoopRig;
import dev.camwall.renderer.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardLayoutsTest {
    @RegisterExtension
    final LoopRig screen = new LoopRig();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Czech 1      | + | 1 | 1
            Thai 2       | / | 2 | 2
            French 6     | - | 6 | 6
            French minus | ) | - | -
            French M     | m | ; | m
            German minus | - | / | -
            Russian K    | Л | k | k
            Hebrew W     | ׳ | w | w
            Thai plus    | ช | = | =
            Turkish F Q  | q | [ | q
            """)
    void meaning_ofAKey_isItsDigitOrItsCharacterOrItsPlace(String key, char typed, char place, char meaning) {
        assertThat(KeyMeaning.of(new Input.Typed(typed, place, false))).isEqualTo(meaning);
    }

    @Test
    void committed_outsideAField_isNoShortcut() {
        screen.open(LoopRig.YARD_AND_DOCK).on(new Input.Committed('2'), new Input.Committed('f'));

        assertThat(screen.view().layout()).isEqualTo("Day");
        assertThat(screen.screen().takesText).isFalse();
    }

    @Test
    void search_throughAnInputMethod_showsTheUnfinishedWordAndTakesTheFinishedOne() {
        screen.open(LoopRig.YARD_AND_DOCK.replace("Dock", "东门")).type("f");
        assertThat(screen.screen().takesText).isTrue();

        screen.on(new Input.Composing("dong"));
        assertThat(screen.words()).contains("dong▏");
        screen.on(new Input.Committed('东'), new Input.Composing(""));
        assertThat(screen.words()).contains("东▏");
        screen.on(new Input.Pressed(Input.Key.ENTER, false, false, false));

        assertThat(screen.view().enlargedCamera()).isEqualTo("东门");
        assertThat(screen.screen().takesText).isFalse();
    }
}
