package dev.camwall.renderer.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class JoystickInputTest {
    private static final BitSet NO_BUTTONS = new BitSet();

    private final List<Input> heard = new ArrayList<>();
    private final JoystickInput sticks = new JoystickInput(heard::add);
    private long now;

    private void read(float... axes) {
        now += 500_000_000;
        sticks.read(0, axes, NO_BUTTONS, now);
    }

    private void plugAtRest(float... axes) {
        sticks.plug(0, "Stick", now);
        read(axes);
        assertThat(heard).containsExactly(new Input.Plugged("Stick", true));
        heard.clear();
    }

    @Test
    void read_pushedAndReleased_tellsOfEachChangeOnce() {
        plugAtRest(0, 0, 0);
        read(0.1f, -0.12f, 0.2f);
        read(1, -1, 0.2f);
        read(0.999f, -1, 0);
        read(-0.2f, 0.575f, -1);
        read(0.02f, 0, 0);

        assertThat(heard)
                .containsExactly(new Input.Pushed(1, 1, 0), new Input.Pushed(-0.05, -0.25, -1), Input.Pushed.CENTRED);
    }

    @Test
    void read_triggerThatRestsAtMinusOne_neverZooms() {
        plugAtRest(0, 0, -1, 0);
        for (float trigger : new float[] {-1, 0, 1, 0, -1}) {
            read(0, 0, trigger, 0);
        }
        read(0, 0, -1, 0.1f);
        read(0, 0, -1, 1);

        assertThat(heard).containsExactly(new Input.Pushed(0, 0, 1));
    }

    @Test
    void read_triggerThatReadsZeroUntilItsFirstReport_neverZooms() {
        plugAtRest(0, 0, 0, 0);
        read(0, 0, -1, 0);
        read(0, 0, -1, 0.1f);
        read(0, 0, 0.5f, -1);

        assertThat(heard).containsExactly(new Input.Pushed(0, 0, -1));
    }

    @Test
    void read_offCentreSincePlugging_countsOnlyAfterItHasRested() {
        sticks.plug(0, "Stick", now);
        read(-1, -1, -1);
        sticks.read(0, new float[] {0, 0, 0}, NO_BUTTONS, now + 1);
        read(1, 0, 0);
        assertThat(heard).isEmpty();

        read(0, 0, 0);
        read(1, 0, 0);
        assertThat(heard).containsExactly(new Input.Plugged("Stick", true), new Input.Pushed(1, 0, 0));
    }

    @Test
    void read_buttons_countWhenTheyGoDownAndNotIfDownFromTheStart() {
        sticks.plug(0, "Stick", now);
        for (long down : new long[] {0b1, 0b101, 0b101, 0b1, 0b101}) {
            now += 500_000_000;
            sticks.read(0, new float[2], BitSet.valueOf(new long[] {down}), now);
        }

        assertThat(heard)
                .containsExactly(new Input.Plugged("Stick", true), new Input.StickButton(3), new Input.StickButton(3));
    }

    @Test
    void unplug_whilePushed_centresAndLeavesNothingToPoll() {
        plugAtRest(0, 0);
        read(1, 0);
        sticks.unplug(0);
        read(1, 0);

        assertThat(heard)
                .containsExactly(new Input.Pushed(1, 0, 0), Input.Pushed.CENTRED, new Input.Plugged("Stick", false));
        assertThat(sticks.isEmpty()).isTrue();
    }

    @Test
    void read_deviceGivesNoAxesAnyMore_centres() {
        plugAtRest(0, 0);
        read(0, 1);
        read();

        assertThat(heard).containsExactly(new Input.Pushed(0, -1, 0), Input.Pushed.CENTRED);
    }

    @Test
    void plug_touchScreenOrTablet_isNotPolled() {
        sticks.plug(0, "USB Touchscreen", now);
        sticks.plug(1, "QEMU USB Tablet", now);
        sticks.plug(2, "Gamepad", now);

        assertThat(sticks.ports()).containsExactly(2);
    }
}
