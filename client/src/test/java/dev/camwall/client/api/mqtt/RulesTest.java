package dev.camwall.client.api.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.MqttConfig;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesTest {
    private final List<String> flaws = new ArrayList<>();

    private List<String> texts(Rules rules, String topic, String payload, boolean retained) {
        return rules
                .on(topic, payload.getBytes(StandardCharsets.UTF_8), retained, List.of("Back door", "Hall"), flaws::add)
                .stream()
                .map(call -> call.camera() + ": " + call.text())
                .toList();
    }

    @Test
    void on_aContactThatRepeatsItsState_firesOnlyWhenItOpens() {
        Rules rules = new Rules(
                List.of(new MqttConfig.Rule(
                        "door/+",
                        Map.of("payload", List.of("open")),
                        true,
                        "{topic.2}",
                        "is {payload}",
                        0,
                        "",
                        "",
                        null)),
                null);
        assertThat(texts(rules, "door/back_door", "OPEN", true)).isEmpty();
        assertThat(Stream.of("OPEN", "closed", "OPEN\n", "OPEN")
                        .flatMap(payload -> texts(rules, "door/back_door", payload, false).stream()))
                .containsExactly("Back door: is OPEN");
        assertThat(texts(rules, "door/cellar", "open", false))
                .as("for the wall to list")
                .containsExactly("cellar: is open");
    }

    @Test
    void on_json_matchesListsAndFillsFieldsInAsText() {
        Rules rules = new Rules(
                List.of(new MqttConfig.Rule(
                        "events/#",
                        Map.of("after.zones", List.of("yard")),
                        false,
                        "Back door",
                        "{after.label} in {after.zones}{absent}",
                        0,
                        "",
                        "",
                        null)),
                null);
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

    private static MqttConfig.Rule rule(Map<String, List<String>> when, boolean onChange, String camera, String time) {
        return new MqttConfig.Rule("t/#", when, onChange, camera, "Seen", 0, "", time, null);
    }

    private static void reconnect(Rules rules) {
        rules.onConnected();
        rules.onSubscribed("t/#");
    }

    @Test
    void on_oneTopicForAllCameras_followsEachCamerasChanges() {
        Rules rules = new Rules(List.of(rule(Map.of("on", List.of("1")), true, "{camera}", "")), null);

        assertThat(Stream.of("hall 1", "back_door 1", "Hall 1", "back_door 0", "hall 1", "back_door 1", " 0", "hall 1")
                        .map(step -> "{\"camera\": \"" + step.replace(" ", "\", \"on\": ") + "}")
                        .map(payload -> texts(rules, "t", payload, false).size()))
                .containsExactly(1, 1, 0, 0, 0, 1, 0, 1);
    }

    @Test
    void on_retainedAfterAReconnection_firesForWhatChangedMeanwhile() {
        for (boolean onChange : List.of(true, false)) {
            Rules rules = new Rules(List.of(rule(Map.of("payload", List.of("open")), onChange, "Hall", "")), null);
            rules.onConnected();
            // That connection ended before it had subscribed, so this one is the first.
            reconnect(rules);
            assertThat(texts(rules, "t/was_open", "open", true)).isEmpty();
            assertThat(texts(rules, "t/was_closed", "closed", true)).isEmpty();

            for (int fired : List.of(1, 0)) {
                reconnect(rules);
                assertThat(texts(rules, "t/was_open", "open", true)).isEmpty();
                assertThat(texts(rules, "t/was_closed", "open", true)).hasSize(fired);
                assertThat(texts(rules, "t/was_silent", "open", true)).hasSize(fired);
            }
        }
    }

    @Test
    void on_retainedForARuleThatTakesEveryMessage_firesOnlyForOneThatItHasNotSeen() {
        Rules rules = new Rules(List.of(rule(Map.of(), false, "Hall", "")), null);
        reconnect(rules);
        texts(rules, "t", "first", true);
        texts(rules, "t", "live", false);

        reconnect(rules);
        assertThat(texts(rules, "t", "first", true)).isEmpty();
        reconnect(rules);
        assertThat(texts(rules, "t", "missed", true)).hasSize(1);
    }

    @Test
    void on_anUnreadableTime_firesWithoutItAndSaysSo() {
        Rules rules = new Rules(List.of(rule(Map.of(), false, "Hall", "{payload}")), null);

        assertThat(texts(rules, "t", "yesterday", false)).containsExactly("Hall: Seen");
        assertThat(flaws).singleElement().asString().contains("without its time");
    }
}
