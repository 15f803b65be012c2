package dev.camwall.renderer.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SeatingTest {
    @Test
    void update_monitorUnpluggedOrReplaced_leavesTheOthersTheirNumbers() {
        Seating seating = new Seating();
        seating.update(List.of("A", "B", "C"));
        seating.update(List.of("B", "C"));
        assertThat(List.of(seating.numberOf("B"), seating.numberOf("C"))).containsExactly(2, 3);
        seating.update(List.of("B", "C", "D"));
        assertThat(seating.numberOf("D")).isOne();
    }
}
