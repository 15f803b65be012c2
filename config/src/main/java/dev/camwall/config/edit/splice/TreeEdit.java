package dev.camwall.config.edit.splice;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Applies splices to a tree. It copies each map and list on a changed path once, and shares the rest. */
final class TreeEdit {
    /** A changed list, which remembers where each of its items was in the file. */
    private static final class Items extends AbstractList<@Nullable Object> {
        private record Item(@Nullable Object value, int origin) {}

        private final List<Item> items = new ArrayList<>();
        /** The list that the origins count in. */
        private final @Nullable Object original;

        private Items(@Nullable Object original) {
            this.original = original;
        }

        @Override
        public @Nullable Object get(int index) {
            return items.get(index).value();
        }

        @Override
        public int size() {
            return items.size();
        }
    }

    private final Set<Object> copies = Collections.newSetFromMap(new IdentityHashMap<>());

    private TreeEdit() {}

    /** Throws IllegalArgumentException for a path that does not fit the tree. */
    static @Nullable Object apply(Object tree, List<? extends Splice> splices) {
        TreeEdit edit = new TreeEdit();
        Object changed = tree;
        for (Splice splice : splices) {
            changed = edit.change(changed, splice, 0);
        }
        return changed;
    }

    /** As {@link TreeDiff#origins}, but exact for a list that splices have changed. */
    static int[] origins(List<?> before, List<?> after) {
        return after instanceof Items changed && Trees.identical(changed.original, before)
                ? changed.items.stream().mapToInt(Items.Item::origin).toArray()
                : TreeDiff.origins(before, after);
    }

    private @Nullable Object change(@Nullable Object value, Splice splice, int depth) {
        List<Object> path = splice.path();
        if (depth == path.size()) {
            return changeHere(value, splice);
        }
        boolean removes = splice instanceof Splice.Remove;
        boolean last = depth == path.size() - 1;
        if (path.get(depth) instanceof Integer index) {
            Items list = list(value, splice);
            List<Items.Item> items = list.items;
            require(index >= 0 && index < items.size(), splice, "the list has no such item");
            if (removes && last) {
                items.remove((int) index);
            } else {
                Items.Item item = items.get(index);
                items.set(index, new Items.Item(change(item.value(), splice, depth + 1), item.origin()));
            }
            return list;
        }
        String key = path.get(depth).toString();
        if (removes && !(value instanceof Map<?, ?> there && there.containsKey(key))) {
            return value;
        }
        Map<Object, @Nullable Object> map = map(value, splice);
        if (removes && last) {
            map.remove(key);
        } else {
            map.put(key, change(map.get(key), splice, depth + 1));
        }
        return map;
    }

    private @Nullable Object changeHere(@Nullable Object value, Splice splice) {
        if (splice instanceof Splice.Set set) {
            return set.value() instanceof List<?> wanted && value instanceof List<?>
                    ? continuing(list(value, splice), wanted)
                    : set.value();
        }
        require(!(splice instanceof Splice.Remove), splice, "the whole file cannot be removed");
        Items list = list(value, splice);
        if (splice instanceof Splice.Insert insert) {
            require(insert.index() >= 0 && insert.index() <= list.size(), splice, "the list has no such place");
            list.items.add(insert.index(), new Items.Item(insert.value(), TreeDiff.NEW));
        } else if (splice instanceof Splice.Reorder reorder) {
            int[] sorted =
                    reorder.permutation().stream().mapToInt(i -> i).sorted().toArray();
            require(Arrays.equals(sorted, IntStream.range(0, list.size()).toArray()), splice, "name each item once");
            List<Items.Item> before = List.copyOf(list.items);
            list.items.clear();
            reorder.permutation().forEach(i -> list.items.add(before.get(i)));
        }
        return list;
    }

    private static Items continuing(Items before, List<?> after) {
        int[] matches = TreeDiff.origins(before, after);
        Items list = new Items(before.original);
        for (int i = 0; i < matches.length; i++) {
            int origin = matches[i] == TreeDiff.NEW
                    ? TreeDiff.NEW
                    : before.items.get(matches[i]).origin();
            list.items.add(new Items.Item(after.get(i), origin));
        }
        return list;
    }

    private static Items list(@Nullable Object value, Splice splice) {
        if (value instanceof Items changed) {
            return changed;
        }
        require(value == null || value instanceof List, splice, "expected a list");
        Items copy = new Items(value);
        if (value instanceof List<?> list) {
            list.forEach(item -> copy.items.add(new Items.Item(item, copy.size())));
        }
        return copy;
    }

    @SuppressWarnings("unchecked")
    private Map<Object, @Nullable Object> map(@Nullable Object value, Splice splice) {
        if (value != null && copies.contains(value)) {
            return (Map<Object, @Nullable Object>) value;
        }
        require(value == null || value instanceof Map, splice, "expected keys");
        Map<Object, @Nullable Object> copy = new LinkedHashMap<>(value instanceof Map<?, ?> map ? map : Map.of());
        copies.add(copy);
        return copy;
    }

    private static void require(boolean holds, Splice splice, String cause) {
        if (!holds) {
            throw new IllegalArgumentException("cannot change " + splice.path() + ": " + cause);
        }
    }
}
