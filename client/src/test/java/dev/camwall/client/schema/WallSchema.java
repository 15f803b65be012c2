package dev.camwall.client.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonMetaSchema;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.NonValidationKeyword;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** docs/wall.schema.json, as an editor uses it. */
public final class WallSchema {
    static final Path DOCS = Path.of("..", "docs");
    static final ObjectMapper JSON = new ObjectMapper();
    static final JsonNode ROOT = read();

    /** Draft 7, and the one keyword that the YAML language server adds. */
    private static final JsonMetaSchema DIALECT = JsonMetaSchema.builder(JsonMetaSchema.getV7())
            .keyword(new NonValidationKeyword("patternErrorMessage"))
            .build();

    private static final JsonSchema SCHEMA = JsonSchemaFactory.getInstance(
                    SpecVersion.VersionFlag.V7, factory -> factory.metaSchema(DIALECT))
            .getSchema(ROOT);

    private WallSchema() {}

    public static void assertValid(String yaml) {
        assertThat(complaints(parse(yaml)))
                .as("the schema's complaints of%n%s", yaml)
                .isEmpty();
    }

    static Set<ValidationMessage> complaints(JsonNode wall) {
        return SCHEMA.validate(wall);
    }

    /** With YAML 1.2's numbers and booleans, and with aliases and merge keys applied. */
    static JsonNode parse(String yaml) {
        return JSON.valueToTree(
                new Load(LoadSettings.builder().setSchema(new CoreSchema()).build()).loadFromString(yaml));
    }

    /** By each key's dotted path, the parts of the schema that speak of its value or of its list's entries. */
    static Map<String, List<JsonNode>> keys() {
        Map<String, List<JsonNode>> keys = new TreeMap<>();
        collect("", ROOT, keys);
        keys.remove("");
        return keys;
    }

    private static void collect(String path, JsonNode part, Map<String, List<JsonNode>> keys) {
        keys.computeIfAbsent(path, first -> new ArrayList<>()).add(part);
        if (part.has("$ref")) {
            collect(path, ROOT.requiredAt(part.get("$ref").asText().substring(1)), keys);
        }
        if (part.has("items")) {
            collect(path, part.get("items"), keys);
        }
        Stream.of("allOf", "anyOf")
                .flatMap(word -> part.path(word).valueStream())
                .forEach(choice -> collect(path, choice, keys));
        part.path("properties").forEachEntry((key, inner) -> collect(Vocabulary.key(path, key), inner, keys));
    }

    private static JsonNode read() {
        try {
            return JSON.readTree(DOCS.resolve("wall.schema.json").toFile());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
