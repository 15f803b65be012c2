package dev.camwall.client.api.finding;

import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Setting;
import dev.camwall.config.draft.Text;
import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.url.PastedUrl;
import dev.camwall.config.url.UrlParser;
import dev.camwall.config.yaml.Expanded;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A camera that has been found, and is not yet saved.
 *
 * @param keys of its entry but for the name, as a request would give them: plain text, with no variable
 */
record Candidate(String name, StreamUrl url, Map<String, Object> keys) {
    /** Empty if the page may not add it. {@code notes} hears why, and what else is left out. */
    static Optional<Candidate> of(CameraDraft draft, Consumer<String> notes) {
        String name = UniqueNames.valid(draft.name());
        Map<String, Object> keys = plain(
                Keys.NONE
                        .with("url", draft.url())
                        .with("sub_url", draft.subUrl())
                        .plus(draft.keys()),
                key -> notes.accept(name + ": '" + key + "' comes from a variable, so it is left out"));
        try {
            StreamUrl url = parse(keys.getOrDefault("url", "").toString()).url();
            if (keys.containsKey("sub_url")) {
                parse(keys.get("sub_url").toString());
            }
            return Optional.of(new Candidate(name, url, keys));
        } catch (IllegalArgumentException unusable) {
            notes.accept(name + " is left out: " + unusable.getMessage());
            return Optional.empty();
        }
    }

    /** Throws IllegalArgumentException, with a message for the user. */
    static PastedUrl parse(String text) {
        if (text.isEmpty()) {
            throw new IllegalArgumentException("there is no URL");
        }
        PastedUrl url = UrlParser.parse(Expanded.typed(text), Path::of);
        if (url.url().scheme().isLocal()) {
            throw new IllegalArgumentException("a source on the wall's own computer is set only in the file");
        }
        return url;
    }

    /** A variable stands for the value that the list itself gave it. The wall's environment is never read. */
    private static Map<String, Object> plain(Keys keys, Consumer<String> onUnknown) {
        Map<String, Object> plain = new LinkedHashMap<>();
        for (Map.Entry<String, Setting> entry : keys.entries().entrySet()) {
            if (!(entry.getValue() instanceof Text text)) {
                plain.put(entry.getKey(), plain((Keys) entry.getValue(), onUnknown));
            } else if (text.variables().stream().anyMatch(variable -> variable.fallback() == null)) {
                onUnknown.accept(entry.getKey());
            } else {
                plain.put(entry.getKey(), text.filled(variable -> Objects.requireNonNull(variable.fallback())));
            }
        }
        // Half a login would use up one of the few tries that a camera allows.
        if (Stream.of("username", "password").anyMatch(key -> keys.get(key).isPresent() && !plain.containsKey(key))) {
            plain.keySet().removeAll(Set.of("username", "password"));
        }
        return plain;
    }

    /** Empty text takes the key away. */
    Candidate with(String key, String value) {
        Map<String, Object> changed = new LinkedHashMap<>(keys);
        changed.compute(key, (same, old) -> value.isEmpty() ? null : value);
        return new Candidate(name, url, changed);
    }

    Map<String, Object> entryNamed(String chosen) {
        Map<String, Object> entry = new LinkedHashMap<>(Map.of("name", chosen));
        entry.putAll(keys);
        return entry;
    }

    /** The keys hold passwords. */
    @Override
    public String toString() {
        return name + " at " + url;
    }
}
