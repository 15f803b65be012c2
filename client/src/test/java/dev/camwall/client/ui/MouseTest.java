package dev.camwall.client.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.wall.LoopRig;
import dev.camwall.renderer.input.Input;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No time passes, so any two clicks are quick enough for a double click. */
class MouseTest {
    private static final Input ESCAPE = new Input.Pressed(Input.Key.ESCAPE, false, false, false);

    @RegisterExtension
    final LoopRig screen = new LoopRig().open(LoopRig.YARD_AND_DOCK);

    private void clickYard() {
        screen.on(new Input.Moved(400, 200), new Input.Clicked(false, true), new Input.Clicked(false, false));
    }

    @Test
    void twoClicks_enlargeTheTile() {
        clickYard();
        clickYard();

        assertThat(screen.view().enlargedCamera()).isEqualTo("Yard");
    }

    static Stream<List<Input>> otherInput() {
        return Stream.of(
                List.of(new Input.Clicked(true, true), new Input.Clicked(true, false), ESCAPE),
                List.of(ESCAPE),
                List.of(new Input.Typed('c', 'c', false)));
    }

    @ParameterizedTest
    @MethodSource("otherInput")
    void twoClicks_withOtherInputBetween_areNoDoubleClick(List<Input> between) {
        clickYard();
        between.forEach(screen::on);
        clickYard();

        assertThat(screen.view().enlargedCamera()).isNull();
    }
}
