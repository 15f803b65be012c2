package dev.camwall.client.api.mqtt;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.camera.State;
import dev.camwall.client.wall.WallSnapshot;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** The messages by which Home Assistant finds a wall's layouts and cameras. */
record HomeAssistant(Topics topics, String version) {
    private static final int LONGEST_STEM = 32;

    /** Home Assistant takes only ASCII letters, digits, _ and - here. The hash keeps different names apart. */
    private static String idOf(String name) {
        String stem = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
        return stem.substring(0, Math.min(stem.length(), LONGEST_STEM)) + "_"
                + UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8))
                        .toString()
                        .substring(0, 8);
    }

    private String node() {
        return idOf(topics.prefix() + " " + topics.wall());
    }

    String filter() {
        return "homeassistant/+/" + node() + "/+/config";
    }

    /** By topic. */
    Map<String, String> messages(
            List<String> layouts, int screens, List<String> cameras, WallSnapshot.SwitchedOff off) {
        Map<String, String> messages = new HashMap<>();
        for (int screen = 1; screen <= screens; screen++) {
            ObjectNode select = Json.object()
                    .put("name", screens == 1 ? "Layout" : "Screen " + screen + " layout")
                    .put("state_topic", topics.view(screen))
                    .put("value_template", "{{ value_json.layout }}")
                    .put("command_topic", topics.own("command"))
                    .put(
                            "command_template",
                            "{\"command\": \"view\", \"screen\": " + screen + ", \"layout\": {{ value | tojson }} }");
            add("select", "layout_" + screen, select.putPOJO("options", layouts), messages);
        }
        for (String camera : cameras) {
            ObjectNode sensor = Json.object()
                    .put("name", camera)
                    .put("state_topic", topics.camera(camera))
                    .put("value_template", "{{ value_json.state }}")
                    .put("json_attributes_topic", topics.camera(camera))
                    .put("device_class", "enum");
            add("sensor", idOf(camera), sensor.putPOJO("options", State.values()), messages);
            if (!off.activity().contains(camera)) {
                // Home Assistant reads None as unknown.
                addFlag(
                        camera,
                        "activity",
                        "motion",
                        "{{ 'None' if value_json.active is none else 'ON' if value_json.active else 'OFF' }}",
                        messages);
            }
            if (!off.tamper().contains(camera)) {
                addFlag(
                        camera,
                        "tampering",
                        "tamper",
                        "{{ 'ON' if value_json.tampered else"
                                + " 'None' if value_json.active is none and value_json.state != 'live' else 'OFF' }}",
                        messages);
            }
        }
        return messages;
    }

    private void addFlag(
            String camera, String subject, String deviceClass, String template, Map<String, String> messages) {
        ObjectNode sensor = Json.object()
                .put("name", camera + " " + subject)
                .put("state_topic", topics.camera(camera))
                .put("value_template", template)
                .put("device_class", deviceClass);
        add("binary_sensor", idOf(camera) + "_" + subject, sensor, messages);
    }

    private void add(String component, String id, ObjectNode entity, Map<String, String> messages) {
        entity.put("unique_id", node() + "_" + id).put("availability_topic", topics.status());
        entity.putObject("device")
                .put("name", "camwall " + topics.wall())
                .put("sw_version", version)
                .putArray("identifiers")
                .add(node());
        messages.put("homeassistant/" + component + "/" + node() + "/" + id + "/config", Json.write(entity));
    }
}
