package dev.camwall.config.edit.splice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/**
 * Random edits to the project's own wall files. The YAML library's composer, which the splicer does not use, tells what
 * the result means and where a value stood. For a longer search, set the property camwall.splices.
 */
class RandomSpliceTest {
    private static final String BOM = "\uFEFF";
    private static final int TRIES = Integer.getInteger("camwall.splices", 400);
    private static final Pattern LINK = Pattern.compile("(?<=[\\s\\[{,])[&*]\\w");
    private static final Pattern COMMENT = Pattern.compile("(?<=^|\\s)# [^\\r\\n]*");

    private static final List<String> examples = new ArrayList<>();
    private static final List<String> awkward = new ArrayList<>();

    @BeforeAll
    static void readFiles() throws IOException {
        examples.add(Files.readString(Path.of("../client/src/dist/wall.example.yaml")));
        examples.addAll(filesIn("../docker/walls", ".yaml"));
        examples.addAll(filesIn("../client/src/test/resources/compat/walls", ".yaml"));
        for (String page : filesIn("../docs", ".md")) {
            Pattern.compile("(?sm)^```yaml\n(\\w+:.*?)^```")
                    .matcher(page)
                    .results()
                    .forEach(b -> examples.add(b.group(1)));
        }
        awkward.addAll(filesIn("src/test/resources/splice", ".yaml"));
        assertThat(examples).hasSizeGreaterThan(25);
    }

    @Test
    void apply_oneEdit_meansItAndChangesNoOtherByte() {
        forEachTry((text, random) -> {
            YamlText file = YamlText.parse(text);
            RandomEdits edits = new RandomEdits(random, file.tree());
            Splice splice = edits.next();
            String result = file.apply(List.of(splice)).text();
            assertMeans(result, edits.tree());
            assertOnlyItsPlaceChanged(text, splice, result);
        });
    }

    @Test
    void apply_severalSavesOfSeveralEdits_meanThem() {
        forEachTry((text, random) -> {
            YamlText file = YamlText.parse(text);
            RandomEdits edits = new RandomEdits(random, file.tree());
            for (int save = 0; save < 2; save++) {
                List<Splice> splices = Stream.generate(edits::next)
                        .limit(1 + random.nextInt(5))
                        .toList();
                file = file.apply(
                        random.nextBoolean() ? splices : TreeDiff.between(List.of(), file.tree(), edits.tree()));
                assertMeans(file.text(), edits.tree());
            }
        });
    }

    private static void forEachTry(BiConsumer<String, Random> check) {
        Random seeds = new Random(22);
        for (int i = 0; i < TRIES; i++) {
            Random random = new Random(seeds.nextLong());
            List<String> files = random.nextBoolean() ? examples : awkward;
            String text = files.get(random.nextInt(files.size()));
            text = random.nextInt(4) == 0 ? "# 📷 𝄞\n" + text : text;
            text = random.nextInt(4) == 0 ? text.stripTrailing() : text;
            text = random.nextInt(4) == 0 ? text.replace("\n", "\r\n") : text;
            text = random.nextInt(4) == 0 ? BOM + text : text;
            try {
                check.accept(text, random);
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("try " + i + ": " + failure, failure);
            }
        }
    }

    private static void assertMeans(String text, Map<String, Object> wanted) {
        Node root = compose(text);
        assertThat(Trees.same(root == null ? Map.of() : meaning(root), wanted))
                .as("%s%nmeans %s", text, wanted)
                .isTrue();
    }

    private static void assertOnlyItsPlaceChanged(String before, Splice splice, String after) {
        assertThat(after.startsWith(BOM)).isEqualTo(before.startsWith(BOM));
        assertThat(after.replace(before.contains("\r\n") ? "\r\n" : "\n", "")).doesNotContain("\r", "\n");
        String old = before.replace(BOM, "");
        String now = after.replace(BOM, "");
        Place place = Place.of(old, compose(old), splice);
        String head = old.substring(0, place.from());
        String tail = old.substring(place.to());
        boolean adds = splice instanceof Splice.Insert || (splice instanceof Splice.Set && !place.exists());
        boolean swaps = splice instanceof Splice.Set set && place.singleValue() && Trees.isScalar(set.value());
        if (adds || swaps || splice instanceof Splice.Reorder) {
            commentsOf(old).forEach(comment -> assertThat(now).as("%s", splice).contains(comment));
        }
        if (place.shared()) {
            // An anchor may have to move, so the lines that have an anchor or an alias may change too.
            List<String> others = Stream.concat(
                            head.substring(0, head.lastIndexOf('\n') + 1).lines(),
                            tail.lines().skip(1))
                    .filter(line -> !LINK.matcher(line).find() && !line.matches("\\s*(#.*)?"))
                    .toList();
            assertThat(isSubsequence(String.join("", others), now))
                    .as("%s%n%s", splice, now)
                    .isTrue();
        } else if (swaps) {
            assertThat(now)
                    .as("%s", splice)
                    .startsWith(old.substring(0, place.value()))
                    .endsWith(tail);
        } else {
            // An entry that comes or goes has its dash, its comma and its comments with it.
            String lead = new StringBuilder(head).reverse().toString().replaceFirst("^([\\s,-]|.*#)*+", "");
            assertThat(now)
                    .as("%s", splice)
                    .startsWith(head.substring(0, lead.length()))
                    .endsWith(tail.replaceFirst("^([\\s,]|#.*)*+", ""));
        }
        if (adds && !place.shared() && !place.rewritten()) {
            assertThat(isSubsequence(old, now))
                    .as("%s only adds:%n%s", splice, now)
                    .isTrue();
        }
    }

    private static boolean isSubsequence(String part, String whole) {
        int found = 0;
        for (int i = 0; i < whole.length() && found < part.length(); i++) {
            found += whole.charAt(i) == part.charAt(found) ? 1 : 0;
        }
        return found == part.length();
    }

    private static List<String> commentsOf(String text) {
        return COMMENT.matcher(text).results().map(comment -> comment.group()).toList();
    }

    private static Node compose(String text) {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                .setBufferSize(text.length() + 1)
                .build();
        return new Compose(settings).composeString(text.replace(BOM, "")).orElse(null);
    }

    private static Object meaning(Node node) {
        if (node instanceof ScalarNode scalar) {
            return Trees.read(scalar.getValue(), scalar.isPlain());
        }
        if (node instanceof SequenceNode list) {
            return list.getValue().stream().map(RandomSpliceTest::meaning).toList();
        }
        Map<Object, Object> map = new HashMap<>();
        for (NodeTuple pair : ((MappingNode) node).getValue()) {
            map.put(((ScalarNode) pair.getKeyNode()).getValue(), meaning(pair.getValueNode()));
        }
        Object merged = map.remove("<<");
        for (Object source : merged instanceof List<?> sources
                ? sources
                : Stream.ofNullable(merged).toList()) {
            ((Map<?, ?>) source).forEach(map::putIfAbsent);
        }
        return map;
    }

    private static List<String> filesIn(String folder, String ending) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            for (Path file : files.filter(path -> path.toString().endsWith(ending))
                    .sorted()
                    .toList()) {
                texts.add(Files.readString(file));
            }
        }
        return texts;
    }
}
