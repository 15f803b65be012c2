package dev.camwall.renderer.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeysDownTest {
    private static final Input PLUS = new Input.Typed('+', '=', false);
    private static final Input LEFT = new Input.Pressed(Input.Key.LEFT, false, false, false);

    private final List<Input> heard = new ArrayList<>();
    private final KeysDown keys = new KeysDown(heard::add);

    @Test
    void up_twoKeysDown_releasesWhatEachGave() {
        keys.down(21);
        keys.strike(PLUS);
        keys.down(113);
        keys.strike(LEFT);
        keys.up(21);
        keys.up(50);
        keys.up(113);

        assertThat(heard).containsExactly(PLUS, LEFT, new Input.Released(PLUS), new Input.Released(LEFT));
    }

    @Test
    void strike_noKeyDown_isReleasedAtOnce() {
        keys.down(65);
        keys.up(65);
        keys.strike(PLUS);

        assertThat(heard).containsExactly(PLUS, new Input.Released(PLUS));
    }

    @Test
    void strike_twoCharactersOfOneKey_releasesBoth() {
        Input accent = new Input.Typed('^', '=', false);
        keys.down(21);
        keys.strike(accent);
        keys.strike(PLUS);
        keys.up(21);

        assertThat(heard).containsExactly(accent, new Input.Released(accent), PLUS, new Input.Released(PLUS));
    }
}
