package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.model.Secret;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lays what the page sent over what the file says. All that a request puts into the file passes here, so this is where
 * paths, local URLs and variables are kept out, before the loader could open anything. What is sent as the page saw it
 * stays as it is written. It throws {@link EditRefused}.
 */
final class SettingsPatch {
    static final String RENAMED_FROM = "was";

    private static final int DEEPEST = 16;
    private static final int MOST_ITEMS = 4096;
    private static final double LARGEST = 1e18;

    private final SettingsView view;
    private final Set<String> typedPasswords = new HashSet<>();

    SettingsPatch(SettingsView view) {
        this.view = view;
    }

    /** Those that the sender knows, and so may send anywhere. */
    Set<String> typedPasswords() {
        return typedPasswords;
    }

    /** As RFC 7386 has it: null removes a key, and a key that is left out stays. */
    Map<String, Object> merge(KeyPath place, Map<String, Object> saved, Map<String, Object> patch) {
        return keys(place, saved, patch, false);
    }

    /** {@code whole} says that a key which is left out goes, as in a list's item. */
    private Map<String, Object> keys(
            KeyPath place, Map<String, Object> saved, Map<String, Object> sent, boolean whole) {
        Map<String, Object> shown = view.keys(place, saved);
        Map<String, Object> changes = new LinkedHashMap<>();
        sent.forEach((key, value) -> {
            Object old = shown.get(key);
            if (old == null || !(Trees.same(old, value) || (Hidden.is(value) && Hidden.is(old)))) {
                AllowedKeys.check(place, key);
                changes.put(key, value);
            }
        });
        if (whole) {
            shown.keySet().stream().filter(key -> !sent.containsKey(key)).forEach(key -> changes.put(key, null));
        }
        boolean fields = Hidden.holdsFields(place.keys());
        Map<String, Object> keys = fields ? new LinkedHashMap<>(saved) : Logins.before(place, saved, changes);
        changes.forEach((key, value) -> {
            KeyPath at = place.key(key);
            if (key.equals("plan") && place.isFloor()) {
                keys.put("file", planFile(at, value));
            } else if (value == null) {
                keys.remove(key);
            } else if (!fields && SettingsView.URLS.contains(key)) {
                keys.put(key, url(at, keys.get(key), value));
            } else {
                if (key.equals("password")) {
                    typedPasswords.add(Values.text(value));
                }
                keys.put(key, value(at, keys.get(key), value, whole));
            }
        });
        return keys;
    }

    private String planFile(KeyPath place, @Nullable Object id) {
        return view.plans()
                .fileOf(Values.text(id))
                .orElseThrow(() -> place.refusal("a floor needs a plan that has been uploaded"));
    }

    private Object url(KeyPath place, @Nullable Object saved, Object sent) {
        if (sent instanceof Map || sent instanceof List) {
            return value(place, saved instanceof String ? Map.of("url", saved) : saved, sent, false);
        }
        String written = Written.of(Values.text(sent));
        WrittenUrl url = WrittenUrl.of(written);
        if (url.isFile()) {
            throw place.refusal("a file on the wall's computer is set only in the file");
        }
        if (url.address().contains(Secret.MASK) && WrittenUrl.of(saved).hasSecrets()) {
            throw place.refusal(Secret.MASK + " stands for a secret part of the saved URL; type that part again");
        }
        url.password().map(Written::literal).ifPresent(typedPasswords::add);
        return written;
    }

    private Object value(KeyPath place, @Nullable Object saved, Object sent, boolean whole) {
        if (place.path().size() > DEEPEST) {
            throw place.refusal("is nested deeper than any setting");
        }
        if (Hidden.is(sent)) {
            throw place.refusal("is hidden, but no saved value is known to belong here; give the value");
        }
        if (sent instanceof Map) {
            return keys(place, Values.map(saved), Values.map(sent), whole);
        }
        if (sent instanceof List) {
            return items(place, Values.oneOrMore(saved), Values.list(sent));
        }
        if (sent instanceof Number number && !(Math.abs(number.doubleValue()) < LARGEST)) {
            throw place.refusal("is larger than any setting");
        }
        return sent instanceof String typed ? Written.of(typed) : sent;
    }

    private List<Object> items(KeyPath place, List<Object> saved, List<Object> sent) {
        if (sent.size() > MOST_ITEMS) {
            throw place.refusal("has more than the limit of " + MOST_ITEMS + " entries");
        }
        List<Object> shown = Values.list(view.of(place, saved));
        int[] partners = ItemPairs.of(shown, sent);
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < sent.size(); i++) {
            Object item = sent.get(i);
            Map<String, Object> keys = Values.map(item);
            KeyPath at = place.item(Values.label(keys.get("name")), i);
            if (item == null) {
                throw at.refusal("a list holds no null");
            }
            if (keys.containsKey(RENAMED_FROM) && (at.isFloor() || at.keys().equals(List.of("layouts")))) {
                keys.remove(RENAMED_FROM);
                keys.computeIfPresent("name", (key, name) -> name instanceof String text ? Names.tidy(text) : name);
                item = keys;
            }
            Object old = partners[i] < 0 ? null : saved.get(partners[i]);
            items.add(old != null && Trees.same(shown.get(partners[i]), item) ? old : value(at, old, item, true));
        }
        return items;
    }
}
