package dev.camwall.renderer.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MonitorNumbersTest {
    @Test
    void update_monitorUnpluggedOrReplaced_leavesTheOthersTheirNumbers() {
        MonitorNumbers numbers = new MonitorNumbers();
        numbers.update(List.of("A", "B", "C"));
        numbers.update(List.of("B", "C"));
        assertThat(List.of(numbers.numberOf("B"), numbers.numberOf("C"))).containsExactly(2, 3);
        numbers.update(List.of("B", "C", "D"));
        assertThat(numbers.numberOf("D")).isOne();
    }
}
