package dev.camwall.config.edit.splice;

import dev.camwall.config.draft.Quoting;
import dev.camwall.config.edit.splice.Syntax.Entry;
import dev.camwall.config.edit.splice.Syntax.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Spells new values, with the indentation and the line breaks of the file that they go into. */
final class ValueWriter {
    /** YAML that is written as it is, such as an alias. */
    record Verbatim(String yaml) {}

    private static final int USUAL_INDENT = 2;

    private final String newline;
    private final int mapIndent;
    private final int listIndent;

    ValueWriter(SourceText source, @Nullable Syntax root) {
        newline = source.newline;
        List<Entry> sections = root != null && root.block ? root.entries : List.of();
        Optional<Integer> ofLists = indentOf(Kind.LIST, sections, source);
        mapIndent = indentOf(Kind.MAP, sections, source).orElse(USUAL_INDENT);
        listIndent = ofLists.orElse(mapIndent);
    }

    /** Whether it is written on lines of its own, where it may be. A list of points fits on one line. */
    static boolean needsLines(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream()
                    .anyMatch(item -> item instanceof Map
                            || (item instanceof String text && text.contains("://"))
                            || (item instanceof List<?> inner && !inner.stream().allMatch(Trees::isScalar)));
        }
        return value instanceof Map<?, ?> map && !map.isEmpty();
    }

    /** For a value that has the rest of its line. */
    static String onLine(@Nullable Object value) {
        return value instanceof String || value instanceof Unexpanded
                ? Quoting.onLine(Trees.written(value))
                : inFlow(value);
    }

    /** For a value between brackets or braces. */
    static String inFlow(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> inFlow(entry.getKey().toString(), entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(ValueWriter::inFlow).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Verbatim verbatim) {
            return verbatim.yaml();
        }
        if (value instanceof Number || value instanceof Boolean) {
            return Trees.text(value);
        }
        return value == null ? "" : Quoting.inFlow(Trees.written(value));
    }

    /** A key with its value between braces, or with no key an item between brackets. */
    static String inFlow(@Nullable String key, @Nullable Object value) {
        return key == null ? inFlow(value) : key(key, value) + " " + inFlow(value);
    }

    /** The lines of a key with its value, or with no key of an item. */
    String entry(@Nullable String key, @Nullable Object value, int column) {
        String head = " ".repeat(column) + (key == null ? "-" : key(key, value));
        if (!needsLines(value)) {
            return head + (value == null ? "" : " " + onLine(value)) + newline;
        }
        String lines = nested(key, value, column);
        return head + (key == null ? " " + lines.stripLeading() : newline + lines);
    }

    /** The lines of a map or a list that is the value of an entry at this column. */
    String nested(@Nullable String key, @Nullable Object value, int column) {
        return lines(value, column + (key == null ? "- ".length() : value instanceof Map ? mapIndent : listIndent));
    }

    String lines(@Nullable Object value, int column) {
        StringBuilder lines = new StringBuilder();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> lines.append(entry(key.toString(), item, column)));
        } else if (value instanceof List<?> list) {
            list.forEach(item -> lines.append(entry(null, item, column)));
        }
        return lines.toString();
    }

    private static String key(String key, @Nullable Object value) {
        // As a value, y is quoted for the readers that take it for true. As a key, it is the partner of x.
        boolean plain = key.equals("y") || (key.equals(Syntax.MERGE_KEY) && value instanceof Verbatim);
        return (plain ? key : Quoting.inFlow(key)) + ":";
    }

    private static Optional<Integer> indentOf(Kind kind, List<Entry> sections, SourceText source) {
        return sections.stream()
                .filter(section -> section.value.kind == kind && section.value.block)
                .findFirst()
                .map(section -> source.column(section.value.entries.get(0).start) - source.column(section.start));
    }
}
