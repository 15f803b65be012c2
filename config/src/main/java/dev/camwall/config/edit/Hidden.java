package dev.camwall.config.edit;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What stands in the settings for a value that the page is not told. Sent back, it means that the value stays. */
final class Hidden {
    static final Map<String, Object> SECRET = Map.of("hidden", "secret");
    static final Map<String, Object> VARIABLE = Map.of("hidden", "variable");
    static final Map<String, Object> FILE = Map.of("hidden", "file");

    private Hidden() {}

    static boolean is(@Nullable Object value) {
        return SECRET.equals(value) || VARIABLE.equals(value) || FILE.equals(value);
    }

    /** Whether the key's value is a path on this computer. */
    static boolean namesFile(String key) {
        return key.endsWith("_file") || key.equals("file") || key.equals("folder") || key.equalsIgnoreCase("glsl");
    }

    /** Whether the keys below these are a message's fields, which may have any name. */
    static boolean holdsFields(List<String> holders) {
        return holders.equals(List.of("mqtt", "rules", "when"));
    }
}
