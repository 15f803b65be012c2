package dev.camwall.config.draft;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Settings in the order in which they are printed, such as a camera's login and transport. */
public record Keys(Map<String, Setting> entries) implements Setting {
    public static final Keys NONE = new Keys(Map.of());

    public Keys {
        entries = Collections.unmodifiableMap(new LinkedHashMap<>(entries));
    }

    public Keys with(String key, String literal) {
        return with(key, Text.of(literal));
    }

    /** Null takes the key away. */
    public Keys with(String key, @Nullable Setting value) {
        Map<String, Setting> changed = new LinkedHashMap<>(entries);
        changed.compute(key, (same, old) -> value);
        return new Keys(changed);
    }

    public Keys without(String key) {
        return with(key, (Setting) null);
    }

    /** These keys, then the others, which win. */
    public Keys plus(Keys others) {
        Map<String, Setting> both = new LinkedHashMap<>(entries);
        both.putAll(others.entries);
        return new Keys(both);
    }

    public Optional<Setting> get(String key) {
        return Optional.ofNullable(entries.get(key));
    }
}
