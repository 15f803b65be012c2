package dev.camwall.client.compat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;

/** Spells the fields of JSON as dotted paths after a prefix. Lists add no level. */
public final class JsonNames {
    private JsonNames() {}

    public static Stream<String> of(String prefix, JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().flatMap(entry -> of(prefix, entry));
        }
        return value.propertyStream()
                .flatMap(field -> Stream.concat(
                        Stream.of(prefix + field.getKey()), of(prefix + field.getKey() + ".", field.getValue())));
    }

    /** The fields that a schema in an OpenAPI document describes, and the words of its enums. */
    static Stream<String> described(String prefix, JsonNode schema, JsonNode api) {
        if (schema.has("$ref")) {
            return described(prefix, api.requiredAt(schema.get("$ref").asText().substring(1)), api);
        }
        if (schema.has("items")) {
            return described(prefix, schema.get("items"), api);
        }
        return schema.path("properties").propertyStream().flatMap(field -> {
            String name = prefix + field.getKey();
            // Routes share schemas, so a word is pinned for its field and not for each route.
            Stream<String> words = field.getValue()
                    .path("enum")
                    .valueStream()
                    .filter(JsonNode::isTextual)
                    .map(word -> "word " + field.getKey() + ": " + word.asText());
            return Stream.concat(Stream.concat(Stream.of(name), words), described(name + ".", field.getValue(), api));
        });
    }
}
