package dev.camwall.client.wall;

import static dev.camwall.client.Units.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.TestClock;
import dev.camwall.client.journal.Troubles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WallTasksTest {
    private final TestClock clock = new TestClock();
    private final WallTasks tasks = new WallTasks(clock, new Troubles(clock));

    @Test
    void flood_ofOrders_letsTheOperatorGoFirstAndTheRoundComeOnTime() {
        List<String> done = new ArrayList<>();
        for (int i = 0; i < 8000; i++) {
            tasks.executeSoon(() -> {
                clock.pass(Duration.ofMillis(1));
                done.add("order");
            });
        }
        tasks.execute(() -> done.add("key"));

        tasks.runUntilRound(0, 100 * MILLI, () -> done.add("survey"));

        assertThat(done).hasSize(12).startsWith("key", "order").endsWith("order", "survey");
    }
}
