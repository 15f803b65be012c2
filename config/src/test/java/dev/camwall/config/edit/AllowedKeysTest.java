package dev.camwall.config.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class AllowedKeysTest {
    private final Set<String> refused = new TreeSet<>();
    private Map<String, Object> definitions;

    /** A new key fails here until it is either allowed or listed as one that only the file may set. */
    @Test
    void keys_ofTheSchema_areAllowedButForThoseThatReachIntoTheComputer() throws IOException {
        Map<String, Object> schema = Edits.keys(Files.readString(Path.of("../docs/wall.schema.json")));
        definitions = Values.map(schema.get("definitions"));

        Values.map(schema.get("properties")).forEach((key, node) -> {
            if (key.equals("cameras")) {
                walk(KeyPath.ROOT.key(key), node);
            } else if (!key.equals("users")) {
                visit(KeyPath.ROOT, key, node);
            }
        });

        assertThat(refused)
                .containsExactly(
                        "cameras.archive.password_file",
                        "cameras.effects.glsl",
                        "cameras.onvif.password_file",
                        "cameras.password_file",
                        "cameras.raw",
                        "defaults.archive.password_file",
                        "defaults.effects.glsl",
                        "defaults.password_file",
                        "defaults.raw",
                        "evidence.folder",
                        "history.file",
                        "http",
                        "kiosk",
                        "map.floors.file",
                        "mqtt.ca_file",
                        "mqtt.certificate_file",
                        "mqtt.key_file",
                        "mqtt.password_file",
                        "version");
    }

    private void visit(KeyPath holder, String key, Object node) {
        try {
            AllowedKeys.check(holder, key);
            walk(holder.key(key), node);
        } catch (EditRefused refusal) {
            refused.add(String.join(".", holder.key(key).keys()));
        }
    }

    private void walk(KeyPath at, Object node) {
        Values.list(node).forEach(choice -> walk(at, choice));
        Values.map(node).forEach((word, value) -> {
            switch (word) {
                case "properties" -> Values.map(value).forEach((key, below) -> visit(at, key, below));
                case "$ref" -> {
                    Object target = definitions;
                    for (String step : value.toString()
                            .substring("#/definitions/".length())
                            .split("/")) {
                        target = Values.map(target).get(step);
                    }
                    walk(at, target);
                }
                case "items", "oneOf", "anyOf", "allOf", "then", "else" -> walk(at, value);
                default -> {}
            }
        });
    }
}
