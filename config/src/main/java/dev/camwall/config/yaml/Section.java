package dev.camwall.config.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A mapping with its merge keys applied. Asking for a key is what makes it valid, so no list of keys is kept apart. */
public final class Section {
    private static final String MERGE_KEY = "<<";
    private static final int MAX_MERGES = 64;

    /** {@code rank} is 0 for the mapping's own keys, and rises with each mapping merged in. */
    private record Entry(Node key, Value value, int rank) {}

    private final Document document;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final List<String> validKeys = new ArrayList<>();
    private int mappingsSeen;

    Section(Document document, List<NodeTuple> tuples) {
        this.document = document;
        collect(tuples);
    }

    public Optional<Value> get(String key) {
        if (!validKeys.contains(key)) {
            validKeys.add(key);
        }
        return Optional.ofNullable(entries.get(key)).map(Entry::value);
    }

    /** Empty when the key is missing, or when its reader threw a mistake, which is noted. */
    public <T> Optional<T> read(String key, Function<Value, T> reader) {
        return get(key).flatMap(value -> document.mistakes().attempt(() -> reader.apply(value)));
    }

    /** Notes each of these keys that is missing from the entry. */
    public void require(Value entry, String... keys) {
        for (String key : keys) {
            if (get(key).isEmpty()) {
                document.mistakes().add(entry.mistake("this entry needs a '" + key + "'"));
            }
        }
    }

    /** For two keys that exclude each other: drops the one merged in from further away, or notes a mistake. */
    public void keepOneOf(String first, String second) {
        Entry a = entries.get(first);
        Entry b = entries.get(second);
        if (a == null || b == null) {
            return;
        }
        if (a.rank() == b.rank()) {
            document.mistakes().add(b.value().mistake("give either " + first + " or " + second + ", not both"));
        }
        entries.remove(a.rank() <= b.rank() ? second : first);
    }

    /** Notes each key that nobody asked for, and tells whether there was one. Call it after every get and read. */
    public boolean refuseOtherKeys() {
        return refuseOtherKeys(key -> false);
    }

    public boolean refuseOtherKeys(Predicate<String> ignored) {
        List<String> unknown = entries.keySet().stream()
                .filter(key -> !validKeys.contains(key) && !ignored.test(key))
                .toList();
        unknown.stream().limit(Mistakes.MAX_LISTED + 1).forEach(key -> {
            Entry entry = Objects.requireNonNull(entries.get(key));
            // The tail of {password: ab,cd} or {password: ab,cd: ef} arrives here as a key.
            boolean mayBeSecret = entry.value().isAbsent() || document.touchesCommaBefore(entry.key());
            document.mistakes()
                    .add(new Mistake(entry.value().line(), UnknownKeys.describe(key, mayBeSecret, validKeys)));
        });
        return !unknown.isEmpty();
    }

    private void collect(List<NodeTuple> tuples) {
        int rank = mappingsSeen++;
        Map<String, Integer> firstLines = new HashMap<>();
        List<Node> merged = new ArrayList<>();
        for (NodeTuple tuple : tuples) {
            int line = Document.lineOf(tuple.getKeyNode().getStartMark());
            Node value = tuple.getValueNode();
            if (!(tuple.getKeyNode() instanceof ScalarNode key)) {
                document.mistakes()
                        .add(new Mistake(line, "a key must be a word; if this is a value, " + SyntaxErrors.QUOTE_IT));
                continue;
            }
            String name = key.getValue();
            Integer firstLine = firstLines.putIfAbsent(name, line);
            if (firstLine != null) {
                String label = document.touchesCommaBefore(key) || isEmptyScalar(value) ? "" : UnknownKeys.quoted(name);
                document.mistakes()
                        .add(new Mistake(line, "duplicate key" + label + "; it is also on line " + firstLine));
            } else if (name.equals(MERGE_KEY)) {
                merged.addAll(value instanceof SequenceNode list ? list.getValue() : List.of(value));
            } else {
                entries.putIfAbsent(name, new Entry(key, new Value(document, name, value, line), rank));
            }
        }
        merged.forEach(this::merge);
    }

    private static boolean isEmptyScalar(Node node) {
        return node instanceof ScalarNode scalar && scalar.getValue().isEmpty();
    }

    private void merge(Node source) {
        int line = Document.lineOf(source.getStartMark());
        if (mappingsSeen > MAX_MERGES) {
            throw new Mistake(line, "more than the limit of " + MAX_MERGES + " anchors are merged into one place");
        }
        if (source instanceof MappingNode mapping) {
            collect(mapping.getValue());
        } else {
            document.mistakes()
                    .add(new Mistake(line, "<< merges keys, so it needs an alias of keys, such as <<: *common"));
        }
    }

    /** For a mapping whose keys are the user's own. */
    public Map<String, Value> all() {
        Map<String, Value> all = new LinkedHashMap<>();
        entries.forEach((key, entry) -> all.put(key, entry.value()));
        return all;
    }
}
