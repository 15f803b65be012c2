package dev.camwall.config.edit.splice;

import dev.camwall.config.edit.splice.Syntax.Entry;
import dev.camwall.config.edit.splice.Syntax.Kind;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Parsing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** Builds {@link Syntax} from the parser's events. Throws {@link Mistake}. */
final class SyntaxReader {
    private final SourceText source;
    private final Iterator<Event> events;
    /** The position of each code point, since those are what marks count. */
    private final int[] positions;

    private final Map<String, Syntax> anchors = new HashMap<>();

    private SyntaxReader(String written, SourceText source) {
        this.source = source;
        events = Parsing.events(written).iterator();
        positions = new int[written.length() + 1];
        for (int i = 0; positions[i] < written.length(); i++) {
            positions[i + 1] = written.offsetByCodePoints(positions[i], 1);
        }
    }

    /** The file's keys, or null if it has nothing but comments. */
    static @Nullable Syntax read(String written, SourceText source) {
        SyntaxReader reader = new SyntaxReader(written, source);
        while (reader.events.hasNext()) {
            if (reader.events.next() instanceof NodeEvent first) {
                Syntax root = reader.node(first, false);
                if (root.kind != Kind.MAP && root.value != null) {
                    throw mistake(first, "expected keys such as 'cameras:', with a blank after the colon");
                }
                return root.value == null ? null : root;
            }
        }
        return null;
    }

    private Syntax node(Event event, boolean merged) {
        if (event instanceof AliasEvent alias) {
            return alias(alias, merged);
        }
        Kind kind =
                event instanceof ScalarEvent ? Kind.SCALAR : event instanceof MappingStartEvent ? Kind.MAP : Kind.LIST;
        Syntax node = new Syntax(kind, position(event.getStartMark()));
        if (event instanceof ScalarEvent scalar) {
            properties(node, scalar, scalar.getTag());
            scalar(node, scalar);
        } else if (event instanceof CollectionStartEvent collection) {
            properties(node, collection, collection.getTag());
            node.block = !collection.isFlow();
            entries(node, merged);
            node.value = kind == Kind.MAP ? map(node, event) : list(node);
        }
        return node;
    }

    private Syntax alias(AliasEvent alias, boolean merged) {
        Syntax node = new Syntax(Kind.ALIAS, position(alias.getStartMark()));
        Syntax target = Objects.requireNonNull(anchors.get(alias.getAlias().getValue()));
        node.body = node.start;
        node.end = position(alias.getEndMark());
        node.target = target;
        node.value = target.value;
        node.linked = true;
        target.aliased = true;
        if (!merged && target.value instanceof Map<?, ?> keys) {
            target.sharedKeys.addAll(keys.keySet());
        }
        return node;
    }

    private void properties(Syntax node, NodeEvent event, Optional<String> tag) {
        node.anchor = event.getAnchor().map(anchor -> anchor.getValue()).orElse(null);
        node.body = node.start;
        for (int left = (node.anchor == null ? 0 : 1) + (tag.isPresent() ? 1 : 0); left > 0; left--) {
            int end = node.body;
            if (node.anchor != null && source.at(end) == '&') {
                node.anchorStart = end;
                end += 1 + node.anchor.length();
                node.linked = true;
                anchors.put(node.anchor, node);
            } else {
                while (!Character.isWhitespace(source.at(end))) {
                    end++;
                }
            }
            node.body = source.nextToken(end);
        }
    }

    private void scalar(Syntax node, ScalarEvent scalar) {
        node.value = Trees.read(scalar.getValue(), scalar.isPlain());
        node.end = position(scalar.getEndMark());
        node.body = Math.min(node.body, node.end);
        node.block = scalar.getScalarStyle() == ScalarStyle.LITERAL || scalar.getScalarStyle() == ScalarStyle.FOLDED;
        if (node.block) {
            // The mark is past the blank lines that follow.
            while (source.at(node.end - 1) == ' ' || SourceText.isBreak(source.at(node.end - 1))) {
                node.end--;
            }
            node.end = source.lineEnd(node.end);
        }
    }

    private void entries(Syntax node, boolean merged) {
        // A pair alone in a list, as in [a: b], has no braces.
        boolean bracketed = !node.block && source.at(node.body) == (node.kind == Kind.MAP ? '{' : '[');
        int position = bracketed ? node.body + 1 : node.body;
        Event event = events.next();
        for (; !(event instanceof CollectionEndEvent); event = events.next()) {
            int start = source.nextToken(position);
            if (!node.block && source.at(start) == ',') {
                start = source.nextToken(start + 1);
            }
            Entry entry = node.kind == Kind.MAP
                    ? pair(event, start)
                    : new Entry(null, start, node.block ? start + 1 : start, node(event, merged));
            node.entries.add(entry);
            node.linked |= entry.value.linked;
            position = entry.to;
        }
        node.end = bracketed ? position(event.getEndMark()) : position;
        EntryLines.assign(node, source);
    }

    private Entry pair(Event event, int start) {
        Syntax key = node(event, false);
        if (key.value == null || !Trees.isScalar(key.value)) {
            throw mistake(event, "a key must be a word");
        }
        String name = event instanceof ScalarEvent scalar ? scalar.getValue() : Trees.written(key.value);
        int colon = source.nextToken(key.end);
        int indicatorEnd = source.at(colon) == ':' ? colon + 1 : key.end;
        Syntax value = node(events.next(), name.equals(Syntax.MERGE_KEY));
        if (value.kind == Kind.SCALAR && value.start == value.end) {
            value = new Syntax(Kind.SCALAR, indicatorEnd);
            value.body = indicatorEnd;
            value.end = indicatorEnd;
        }
        return new Entry(name, start, indicatorEnd, value);
    }

    private static List<@Nullable Object> list(Syntax node) {
        List<@Nullable Object> items = new ArrayList<>(node.entries.size());
        node.entries.forEach(entry -> items.add(entry.value.value));
        return Collections.unmodifiableList(items);
    }

    private static Map<Object, @Nullable Object> map(Syntax node, Event event) {
        Map<Object, @Nullable Object> map = new LinkedHashMap<>();
        List<Syntax> merged = new ArrayList<>();
        for (Entry entry : node.entries) {
            if (map.containsKey(entry.key)) {
                throw mistake(event, "a key is given twice in the entry that starts here");
            }
            map.put(Objects.requireNonNull(entry.key), entry.value.value);
            if (entry.key.equals(Syntax.MERGE_KEY)) {
                merged.addAll(entry.value.mergeSources());
            }
        }
        map.remove(Syntax.MERGE_KEY);
        for (Syntax source : merged) {
            for (Object keys : source.value instanceof List<?> list ? list : Collections.singleton(source.value)) {
                if (!(keys instanceof Map<?, ?> inherited)) {
                    throw mistake(event, "<< merges keys, so it needs an alias of keys, such as <<: *common");
                }
                inherited.forEach((key, value) -> {
                    if (!map.containsKey(key)) {
                        map.put(key, value);
                        Objects.requireNonNullElse(source.target, source)
                                .sharedKeys
                                .add(key);
                    }
                });
            }
        }
        return Collections.unmodifiableMap(map);
    }

    private int position(Optional<Mark> mark) {
        return positions[mark.orElseThrow().getIndex()];
    }

    private static Mistake mistake(Event event, String cause) {
        return new Mistake(event.getStartMark().orElseThrow().getLine() + 1, cause);
    }
}
