package dev.camwall.renderer.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.window.MonitorNumbers.Found;
import dev.camwall.renderer.window.MonitorNumbers.Label;
import java.util.List;
import org.junit.jupiter.api.Test;

class MonitorNumbersTest {
    private static final String TWIN = "Generic PnP Monitor";
    private static final Label FIRST = new Label(1, TWIN);
    private static final Label SECOND = new Label(2, TWIN + " (2)");

    private final MonitorNumbers numbers = new MonitorNumbers();

    private static Found at(int column, long handle, String name, String port) {
        return new Found(handle, name, port, new Rect(column * 1920, 0, 1920, 1080));
    }

    @Test
    void update_monitorUnpluggedOrReplaced_leavesTheOthersTheirNumbers() {
        numbers.update(List.of(at(0, 10, "A", ""), at(1, 20, "B", "")));

        numbers.unplug(10);
        numbers.update(List.of(at(0, 20, "B", ""), at(1, 30, "C", ""), at(2, 40, "D", "")));

        assertThat(numbers.labelOf(20)).contains(new Label(2, "B"));
        assertThat(numbers.labelOf(30)).contains(new Label(1, "C"));
        assertThat(numbers.labelOf(40)).contains(new Label(3, "D"));
    }

    @Test
    void update_leftTwinUnpluggedAndBackOnTheRight_movesNoNumberOrName() {
        numbers.update(List.of(at(0, 10, TWIN, ""), at(1, 20, TWIN, "")));

        numbers.unplug(10);
        numbers.update(List.of(at(0, 20, TWIN, "")));
        assertThat(numbers.labelOf(10)).isEmpty();
        assertThat(numbers.labelOf(20)).contains(SECOND);

        numbers.update(List.of(at(0, 20, TWIN, ""), at(1, 30, TWIN, "")));
        assertThat(numbers.labelOf(30)).contains(FIRST);
    }

    @Test
    void update_secondTwinBackAloneWithTheFirstsHandleAndPlace_isKnownByItsPort() {
        numbers.update(List.of(at(0, 10, TWIN, "DISPLAY1"), at(1, 20, TWIN, "DISPLAY2")));
        numbers.unplug(10);
        numbers.unplug(20);

        numbers.update(List.of(at(0, 10, TWIN, "DISPLAY2")));

        assertThat(numbers.labelOf(10)).contains(SECOND);
    }

    @Test
    void update_secondTwinBackAloneWithNoPort_isKnownByItsPlace() {
        numbers.update(List.of(at(0, 10, TWIN, ""), at(1, 20, TWIN, "")));
        numbers.unplug(10);
        numbers.unplug(20);

        numbers.update(List.of(at(1, 30, TWIN, "")));

        assertThat(numbers.labelOf(30)).contains(SECOND);
    }
}
