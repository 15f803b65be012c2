package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what an edit did, as in "Added cameras Gate, Dock; changed alarms". It is given names and keys, never values. */
final class ChangeWords {
    private static final int MOST_NAMED = 5;

    private record Deed(String verb, String kind) {}

    private final Map<Deed, List<String>> deeds = new LinkedHashMap<>();

    /** The kind is a noun such as "camera", or empty. */
    void add(String verb, String kind, List<String> what) {
        if (!what.isEmpty()) {
            deeds.computeIfAbsent(new Deed(verb, kind), first -> new ArrayList<>())
                    .addAll(what);
        }
    }

    boolean isEmpty() {
        return deeds.isEmpty();
    }

    String sentence() {
        String all = deeds.entrySet().stream()
                .map(deed -> clause(deed.getKey(), deed.getValue()))
                .collect(Collectors.joining("; "));
        return all.isEmpty() ? all : Character.toUpperCase(all.charAt(0)) + all.substring(1);
    }

    private static String clause(Deed deed, List<String> what) {
        String kind = deed.kind().isEmpty() ? "" : deed.kind() + (what.size() > 1 ? "s " : " ");
        return deed.verb() + " " + kind + what.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (what.size() > MOST_NAMED ? " and " + (what.size() - MOST_NAMED) + " more" : "");
    }

    static List<String> changedKeys(Map<String, Object> before, Map<String, Object> after) {
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .filter(key -> before.containsKey(key) != after.containsKey(key)
                        || !Trees.same(before.get(key), after.get(key)))
                .toList();
    }
}
