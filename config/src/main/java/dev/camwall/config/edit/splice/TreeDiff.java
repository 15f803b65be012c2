package dev.camwall.config.edit.splice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the splices that turn one tree into another, and that leave alone all that is the same in both. */
public final class TreeDiff {
    /** The origin of an item that was not in the list before. */
    static final int NEW = -1;

    private TreeDiff() {}

    /** Both values stand at the path, where null means that nothing does. */
    public static List<Splice> between(List<?> path, @Nullable Object before, @Nullable Object after) {
        List<Splice> splices = new ArrayList<>();
        if (after == null && before != null) {
            splices.add(new Splice.Remove(List.copyOf(path)));
        } else {
            compare(List.copyOf(path), before, after, splices);
        }
        return splices;
    }

    private static void compare(List<Object> path, @Nullable Object before, @Nullable Object after, List<Splice> out) {
        if (Trees.same(before, after)) {
            return;
        }
        if (before instanceof Map<?, ?> old && after instanceof Map<?, ?> wanted) {
            old.keySet().stream()
                    .filter(key -> !wanted.containsKey(key))
                    .forEach(key -> out.add(new Splice.Remove(Trees.child(path, key))));
            wanted.forEach((key, value) -> {
                if (old.containsKey(key)) {
                    compare(Trees.child(path, key), old.get(key), value, out);
                } else {
                    out.add(new Splice.Set(Trees.child(path, key), value));
                }
            });
        } else if (before instanceof List<?> old && after instanceof List<?> wanted) {
            compareLists(path, old, wanted, out);
        } else {
            out.add(new Splice.Set(path, after));
        }
    }

    private static void compareLists(List<Object> path, List<?> before, List<?> after, List<Splice> out) {
        int[] origins = origins(before, after);
        int[] kept = Arrays.stream(origins).filter(origin -> origin != NEW).toArray();
        int[] sorted = Arrays.stream(kept).sorted().toArray();
        for (int i = before.size() - 1; i >= 0; i--) {
            if (Arrays.binarySearch(sorted, i) < 0) {
                out.add(new Splice.Remove(Trees.child(path, i)));
            }
        }
        if (!Arrays.equals(kept, sorted)) {
            out.add(new Splice.Reorder(
                    path,
                    Arrays.stream(kept)
                            .mapToObj(origin -> Arrays.binarySearch(sorted, origin))
                            .toList()));
        }
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] == NEW) {
                out.add(new Splice.Insert(path, i, after.get(i)));
            } else {
                compare(Trees.child(path, i), before.get(origins[i]), after.get(i), out);
            }
        }
    }

    /** For each item of {@code after}, the index of the item of {@code before} that it continues, or {@link #NEW}. */
    static int[] origins(List<?> before, List<?> after) {
        int[] origins = new int[after.size()];
        Arrays.fill(origins, NEW);
        boolean[] taken = new boolean[before.size()];
        for (int i = 0; before.size() == after.size() && i < origins.length; i++) {
            taken[i] = Trees.same(before.get(i), after.get(i));
            origins[i] = taken[i] ? i : NEW;
        }
        match(before, after, TreeDiff::nameOf, origins, taken);
        match(before, after, TreeDiff::canonical, origins, taken);
        // A marker on the map, or a tile, has no name but its camera's.
        match(before, after, item -> scalarAt(item, "camera"), origins, taken);
        // What is left is an item changed in its place, if its neighbour above is still the same.
        for (int i = 0, next = 0; i < origins.length; i++) {
            if (origins[i] == NEW && next < taken.length && !taken[next] && alike(before.get(next), after.get(i))) {
                origins[i] = next;
                taken[next] = true;
            }
            next = origins[i] == NEW ? next : origins[i] + 1;
        }
        return origins;
    }

    private static void match(
            List<?> before,
            List<?> after,
            Function<@Nullable Object, @Nullable Object> identity,
            int[] origins,
            boolean[] taken) {
        Map<Object, Deque<Integer>> free = new HashMap<>();
        IntStream.range(0, taken.length).filter(i -> !taken[i]).forEach(i -> {
            Object key = identity.apply(before.get(i));
            if (key != null) {
                free.computeIfAbsent(key, unused -> new ArrayDeque<>()).add(i);
            }
        });
        for (int i = 0; i < origins.length; i++) {
            Deque<Integer> candidates = origins[i] == NEW ? free.get(identity.apply(after.get(i))) : null;
            if (candidates != null && !candidates.isEmpty()) {
                origins[i] = candidates.remove();
                taken[origins[i]] = true;
            }
        }
    }

    /** Under another name, an item is the same one only if the rest is the same. */
    private static boolean alike(@Nullable Object before, @Nullable Object after) {
        if (nameOf(before) == null || nameOf(after) == null) {
            return true;
        }
        return Trees.same(nameless(before), nameless(after));
    }

    private static Map<?, ?> nameless(@Nullable Object item) {
        Map<?, ?> rest = item instanceof Map<?, ?> map ? new HashMap<>(map) : new HashMap<>();
        rest.remove("name");
        return rest;
    }

    private static @Nullable Object nameOf(@Nullable Object item) {
        return scalarAt(item, "name");
    }

    private static @Nullable Object scalarAt(@Nullable Object item, String key) {
        Object value = item instanceof Map<?, ?> map ? map.get(key) : null;
        return value != null && Trees.isScalar(value) ? Trees.written(value) : null;
    }

    /** Equal for values that are the same, so that it serves as a hash key. */
    private static Object canonical(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> sorted = new TreeMap<>();
            map.forEach((key, item) -> sorted.put(key.toString(), canonical(item)));
            return sorted;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(TreeDiff::canonical).toList();
        }
        String text = value == null ? "" : Trees.written(value);
        return value instanceof Number && text.contains(".") ? text.replaceFirst("\\.?0*$", "") : text;
    }
}
