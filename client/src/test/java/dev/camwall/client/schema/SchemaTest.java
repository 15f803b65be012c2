package dev.camwall.client.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaId;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import dev.camwall.client.compat.FrozenWalls;
import dev.camwall.client.compat.Pinned;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.presentation.EffectParameter;
import dev.camwall.renderer.effect.Effect;
import dev.camwall.renderer.effect.Effects;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
    private static final Map<String, List<JsonNode>> KEYS = WallSchema.keys();

    private static Interview loader;

    @BeforeAll
    static void interview(@TempDir Path folder) throws Exception {
        loader = new Interview(new FrozenWalls(folder));
    }

    @Test
    void loader_keysAndWords_arePinned() throws IOException {
        Pinned.assertListed("yaml.txt", loader.names);
    }

    @Test
    void frozenFiles_together_useEveryKeyAndFitTheSchema() throws IOException {
        Set<String> used = loader.spots.stream().map(Spot::path).collect(Collectors.toSet());
        for (String yaml : FrozenWalls.texts()) {
            WallSchema.assertValid(yaml);
        }

        assertThat(loader.names.stream()
                        .filter(name -> !name.contains(": "))
                        .map(Vocabulary::inside)
                        .filter(key -> !used.contains(key)))
                .as("A new key needs a new file in %s/walls", Pinned.FOLDER)
                .isEmpty();
    }

    @Test
    void schema_keysAndWords_areTheLoaders() {
        Set<String> names = new TreeSet<>(KEYS.keySet());
        KEYS.forEach((key, parts) -> parts.stream()
                .flatMap(part -> part.path("enum").valueStream())
                .filter(JsonNode::isTextual)
                .forEach(word -> names.add(Vocabulary.word(key, word.asText()))));

        assertSameAsTheLoaders("docs/wall.schema.json", names);
    }

    @Test
    void schema_itself_isDraft7AndDescribesEveryKey() {
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                        .getSchema(SchemaLocation.of(SchemaId.V7))
                        .validate(WallSchema.ROOT))
                .isEmpty();
        assertThat(KEYS.keySet().stream()
                        .filter(key -> stated(key, "description").isEmpty()))
                .isEmpty();
    }

    @Test
    void schema_ranges_areTheLoaders() {
        assertThat(loader.ranges).containsKeys("cameras.raw.fps", "cameras.effects.blur.radius");
        loader.ranges.forEach((key, ranges) -> ranges.forEach(range -> {
            Interview.Range stated = new Interview.Range(
                    stated(key, "minimum").orElseThrow().asDouble(),
                    stated(key, "maximum").orElseThrow().asDouble());
            // A view's angles depend on the lens, so the schema allows those of any.
            Interview.Range wanted = key.contains(".view.")
                    ? new Interview.Range(
                            Math.min(range.least(), stated.least()), Math.max(range.most(), stated.most()))
                    : range;
            assertThat(stated).as(key).isEqualTo(wanted);
        }));
    }

    @Test
    void schema_defaults_meanWhatLeavingTheKeyOutMeans() {
        Map<String, Spot> spots = new TreeMap<>();
        for (Spot spot : loader.spots) {
            // The program, not the loader, fills in the address and the effects' parameters.
            if (!spot.path().matches("|defaults.*|http.listen|cameras.effects.*")) {
                spots.computeIfAbsent(spot.path(), first -> spot.inSmallerFile());
            }
        }

        assertThat(stated("http.listen", "default")).contains(TextNode.valueOf(ListenAddress.DEFAULT.toString()));
        spots.forEach((key, spot) -> stated(key, "default")
                .ifPresent(usual -> assertThat(loader.outcome(spot.with(usual)))
                        .as(key)
                        .isInstanceOf(WallConfig.class)
                        .isEqualTo(loader.outcome(spot.without()))));
    }

    @Test
    void schema_defaultsOfEffects_areTheRenderers() {
        for (Effect effect : Effects.ALL) {
            for (EffectParameter parameter : effect.parameters()) {
                String key = "cameras.effects." + effect.name() + "." + parameter.name();
                if (parameter.usual().size() == 1) {
                    assertThat(stated(key, "default").map(JsonNode::asDouble))
                            .as(key)
                            .contains(parameter.usual().get(0));
                }
            }
        }
    }

    @Test
    void schema_aVariableForEveryValue_accepts() {
        IdentityHashMap<JsonNode, JsonNode> changed = new IdentityHashMap<>();
        loader.spots.stream()
                .filter(spot -> spot.value().isValueNode())
                .forEach(spot -> changed.put(
                        spot.wall(),
                        new Spot(changed.getOrDefault(spot.wall(), spot.wall()), spot.pointer(), spot.path())
                                .with(TextNode.valueOf("${NAME:-1}"))));

        assertThat(changed.values())
                .anyMatch(wall -> wall.at("/cameras/0/rotate").isTextual());
        assertThat(changed.values()).flatMap(WallSchema::complaints).isEmpty();
    }

    @Test
    void schema_anUnknownKey_isRefusedWhereverTheLoaderHasFixedKeys() {
        assertThat(KEYS.keySet().stream()
                        .filter(key -> KEYS.get(key).stream()
                                .anyMatch(part -> part.has("properties")
                                        && part.path("additionalProperties").asBoolean(true))))
                .containsExactly("cameras.effects.glsl");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cameras:",
                "cameras: [{name: A}]",
                "cameras: [{url: cam.example}]",
                "cameras: [{url: 'pattern:bars', fit: fill}]",
                "cameras: [{url: 'pattern:bars', rotate: 45}]",
                "cameras: [{url: 'pattern:bars', mirror: maybe}]",
                "cameras: [{url: 'pattern:bars', stale_after: 5}]",
                "cameras: [{url: 'pattern:bars', effects: [blur: 21]}]",
                "cameras: [{url: 'pattern:bars', masks: [[[0, 0], [1, 1]]]}]",
                "{cameras: [{url: 'pattern:bars'}], camera: []}",
                "{cameras: [{url: 'pattern:bars'}], version: 2}",
                "{cameras: [{url: 'pattern:bars'}], defaults: {name: A}}",
                "{cameras: [{url: 'pattern:bars'}], layouts: [{name: A, grid: 17x1}]}"
            })
    void mistake_ofOneValue_isRefusedByBoth(String yaml) {
        JsonNode wall = WallSchema.parse(yaml);

        assertThat(loader.outcome(wall)).isInstanceOf(String.class);
        assertThat(WallSchema.complaints(wall)).isNotEmpty();
    }

    @Test
    void reference_keysAndWords_areTheLoaders() throws IOException {
        assertSameAsTheLoaders(
                "the index in docs/configuration.md, or the effects in docs/picture.md",
                Reference.rows().stream().flatMap(row -> row.names().stream()).collect(Collectors.toSet()));
    }

    @Test
    void reference_pagesOfTheIndex_mentionItsKeysAndExplainNoOthers() throws IOException {
        for (Reference.Row row : Reference.rows()) {
            String page = Reference.text(row.page()).split("## Index of keys", -1)[0];
            assertThat(row.names().stream().filter(name -> !name.contains(": ")))
                    .as("keys that %s mentions", row.page())
                    .allMatch(key -> Pattern.compile("[`.{ \\n]" + key.replaceFirst(".*\\.", "") + "[`.:]")
                            .matcher(page)
                            .find());
            assertThat(Reference.explainedKeys(row.page()))
                    .as("keys that %s explains", row.page())
                    .allMatch(key -> key.startsWith("x-")
                            || loader.names.stream().anyMatch(name -> ("." + name).endsWith("." + key)));
        }
    }

    private static void assertSameAsTheLoaders(String place, Set<String> names) {
        assertThat(loader.names.stream().filter(name -> !names.contains(name)))
                .as("read by the loader, but missing from %s", place)
                .isEmpty();
        assertThat(names.stream().filter(name -> !loader.names.contains(name)))
                .as("unknown to the loader, but in %s", place)
                .isEmpty();
    }

    private static Optional<JsonNode> stated(String key, String keyword) {
        return KEYS.getOrDefault(key, List.of()).stream()
                .filter(part -> part.has(keyword))
                .map(part -> part.get(keyword))
                .findFirst();
    }
}
