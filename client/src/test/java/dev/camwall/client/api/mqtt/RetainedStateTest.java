package dev.camwall.client.api.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.watch.Attention;
import dev.camwall.client.wall.LoopRig;
import dev.camwall.client.wall.WallSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RetainedStateTest {
    private static final Topics TOPICS = new Topics("camwall", "w", List.of());

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final RetainedState state = new RetainedState(TOPICS, new HomeAssistant(TOPICS, "1"));

    private Map<String, String> changes(Boolean active, int second) {
        WallSnapshot wall = rig.snapshot();
        return state.changes(
                new WallSnapshot(
                        wall.time(),
                        wall.screens(),
                        List.of(wall.cameras().get(0).with(new Attention(active, null, null))),
                        wall.groups(),
                        wall.alarms(),
                        0,
                        wall.ptz(),
                        wall.exports(),
                        wall.switchedOff(),
                        wall.guard()),
                second * 1_000_000_000L);
    }

    @Test
    void active_thatKeepsChanging_isSaidAtOnceAndHeldButNeverWhileUnwatched() {
        rig.open("cameras: [{name: Yard, url: 'rtsp://a.example/', tamper: false}]");
        assertThat(changes(false, 0).keySet())
                .filteredOn(topic -> topic.contains("/binary_sensor/"))
                .singleElement()
                .asString()
                .endsWith("_activity/config");

        List<String> said = new ArrayList<>();
        for (int second = 1; second <= 8; second++) {
            for (String message :
                    changes(second == 8 ? null : second % 2 == 1, second).values()) {
                said.add(second + " " + message.replaceAll(".*\"active\":(\\w+).*", "$1"));
            }
        }
        assertThat(said).containsExactly("1 true", "6 false", "7 true", "8 null");
    }
}
