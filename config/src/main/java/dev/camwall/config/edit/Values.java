package dev.camwall.config.edit;

import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the maps, lists and scalars that a file or a request parses to. What it returns is a shallow copy. */
final class Values {
    private Values() {}

    /** Empty for anything but a map. */
    static Map<String, Object> map(@Nullable Object value) {
        Map<String, Object> copy = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> keys) {
            keys.forEach((key, item) -> copy.put(String.valueOf(key), item));
        }
        return copy;
    }

    /** Empty for anything but a list. */
    static List<Object> list(@Nullable Object value) {
        return value instanceof List<?> items ? new ArrayList<>(items) : new ArrayList<>();
    }

    /** As the loader reads a scalar, which knows only text. Empty for anything else. */
    static String text(@Nullable Object value) {
        return value == null || value instanceof Map || value instanceof List ? "" : value.toString();
    }

    /** The text of every scalar in it. */
    static Stream<String> texts(@Nullable Object value) {
        if (value instanceof Map<?, ?> keys) {
            return keys.values().stream().flatMap(Values::texts);
        }
        return value instanceof List<?> items ? items.stream().flatMap(Values::texts) : Stream.of(text(value));
    }

    /** Where the loader takes a list, it may also take one item with no list around it. */
    static List<Object> oneOrMore(@Nullable Object value) {
        return value == null || value instanceof List ? list(value) : List.of(value);
    }

    /** A name that was sent, for a path or the journal. Empty for what is no name, such as a pasted URL with its login. */
    static String label(@Nullable Object value) {
        String name = Names.tidy(text(value));
        return Names.mayBeRepeated(name) ? name : "";
    }
}
