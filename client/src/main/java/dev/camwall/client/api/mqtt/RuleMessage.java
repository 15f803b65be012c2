package dev.camwall.client.api.mqtt;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.camwall.client.api.Json;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Another system's message, whose fields rules can name. */
record RuleMessage(String topic, String payload, JsonNode json) {
    private static final Pattern FIELD = Pattern.compile("\\{([^{}]+)}");

    static RuleMessage of(String topic, byte[] payload) {
        return new RuleMessage(
                topic,
                new String(payload, StandardCharsets.UTF_8),
                Json.parse(payload).orElse(MissingNode.getInstance()));
    }

    /** A list gives each of its values, and a missing field none. */
    List<String> values(String field) {
        if (field.equals("payload")) {
            return List.of(payload.strip());
        }
        if (field.equals("topic")) {
            return List.of(topic);
        }
        if (field.matches("topic\\.[1-9]\\d?")) {
            return Arrays.stream(topic.split("/", -1))
                    .skip(Integer.parseInt(field.substring(field.indexOf('.') + 1)) - 1L)
                    .limit(1)
                    .toList();
        }
        JsonNode node =
                json.at("/" + field.replace("~", "~0").replace("/", "~1").replace('.', '/'));
        return (node.isArray() ? node.valueStream() : Stream.of(node))
                .filter(value -> value.isValueNode() && !value.isNull())
                .map(JsonNode::asText)
                .toList();
    }

    /** What the fields hold is not filled in again. */
    String fill(String template) {
        return FIELD.matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(String.join(", ", values(found.group(1)))));
    }
}
