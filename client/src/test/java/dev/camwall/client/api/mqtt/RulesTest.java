package dev.camwall.client.api.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.MqttConfig;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesTest {
    private final List<Refusal> refused = new ArrayList<>();

    private List<String> texts(Rules rules, String topic, String payload, boolean retained) {
        return rules
                .on(topic, payload.getBytes(StandardCharsets.UTF_8), retained, List.of("Back door"), refused::add)
                .stream()
                .map(call -> call.camera() + ": " + call.text())
                .toList();
    }

    @Test
    void on_aContactThatRepeatsItsState_firesOnlyWhenItOpens() {
        Rules rules = new Rules(List.of(new MqttConfig.Rule(
                "door/+", Map.of("payload", List.of("open")), true, "{topic.2}", "is {payload}", 0, "", "", null)));
        assertThat(texts(rules, "door/back_door", "OPEN", true)).isEmpty();
        assertThat(Stream.of("OPEN", "closed", "OPEN\n", "OPEN")
                        .flatMap(payload -> texts(rules, "door/back_door", payload, false).stream()))
                .containsExactly("Back door: is OPEN");
        assertThat(texts(rules, "door/cellar", "open", false)).isEmpty();
        assertThat(refused).hasSize(1);
    }

    @Test
    void on_json_matchesListsAndFillsFieldsInAsText() {
        Rules rules = new Rules(List.of(new MqttConfig.Rule(
                "events/#",
                Map.of("after.zones", List.of("yard")),
                false,
                "Back door",
                "{after.label} in {after.zones}{absent}",
                0,
                "",
                "",
                null)));
        assertThat(texts(
                        rules,
                        "events",
                        "{\"after\": {\"label\": \"$1 {topic}\", \"zones\": [\"road\", \"yard\"]}}",
                        false))
                .containsExactly("Back door: $1 {topic} in road, yard");
        assertThat(Stream.of("{\"after\": {\"zones\": [\"road\"]}}", "{\"after\": 1}", "{broken", "")
                        .flatMap(payload -> texts(rules, "events/a", payload, false).stream()))
                .isEmpty();
    }
}
