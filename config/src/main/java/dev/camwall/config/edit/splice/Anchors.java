package dev.camwall.config.edit.splice;

import dev.camwall.config.edit.splice.Syntax.Kind;
import dev.camwall.config.edit.splice.ValueWriter.Verbatim;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What each anchor stands for in the text written so far. An anchor moves if its aliases would otherwise change their
 * meaning or come before it: it leaves its value, and is written once, with its old meaning, where it is first needed.
 */
final class Anchors {
    private record Definition(Syntax node, @Nullable Object value) {}

    private final Map<String, Definition> defined = new HashMap<>();
    private final Set<Syntax> used = new HashSet<>();
    private final Set<Syntax> moved = new HashSet<>();
    private final Set<Syntax> toMove = new HashSet<>();

    /** Ends one writing of the text, and tells whether it has found anchors to move, so that another must follow. */
    boolean startOver() {
        // The loader takes an unused anchor on a single value for a password that starts with &.
        defined.values().stream()
                .map(Definition::node)
                .filter(node -> node.kind == Kind.SCALAR && node.aliased && !used.contains(node))
                .forEach(toMove::add);
        defined.clear();
        used.clear();
        return moved.addAll(toMove);
    }

    boolean stays(Syntax node) {
        return node.anchor != null && !moved.contains(node);
    }

    /** Call it once the node has been written with this value. */
    void written(Syntax node, @Nullable Object value) {
        if (stays(node)) {
            define(node, value);
        }
    }

    /** What to write for an alias that is to mean this: itself, its anchor's new place, a merge of it, or the value. */
    @Nullable
    Object spell(Syntax alias, @Nullable Object wanted) {
        Syntax target = Objects.requireNonNull(alias.target);
        Definition now = definitionOf(target);
        Verbatim itself = new Verbatim("*" + target.anchor);
        if (now != null && Trees.same(now.value(), wanted)) {
            used.add(target);
            return itself;
        }
        if (Trees.same(oldMeaning(target), wanted)) {
            toMove.add(target);
            return redefine(target);
        }
        if (now != null
                && now.value() instanceof Map<?, ?> inherited
                && wanted instanceof Map<?, ?> keys
                && keys.keySet().containsAll(inherited.keySet())) {
            Map<Object, @Nullable Object> merge = new LinkedHashMap<>(Map.of(Syntax.MERGE_KEY, itself));
            merge.putAll(notInherited(keys, inherited));
            return merge;
        }
        return wanted;
    }

    /** What an alias after a merge key should mean: what its anchor has become, if that suits the map that merges it. */
    @Nullable
    Object merged(Syntax alias, Set<String> ownKeys, Map<?, ?> wanted) {
        Syntax target = Objects.requireNonNull(alias.target);
        Definition now = definitionOf(target);
        if (now != null && now.value() instanceof Map<?, ?> after && target.value instanceof Map<?, ?> before) {
            Set<Object> keys = new HashSet<>(before.keySet());
            keys.addAll(after.keySet());
            keys.removeIf(key -> (ownKeys.contains(key.toString()) && wanted.containsKey(key))
                    || agree(key, after, before)
                    || agree(key, after, wanted));
            if (keys.isEmpty()) {
                return after;
            }
        }
        return oldMeaning(target);
    }

    /** Whether a map whose anchor moves can keep it after a merge key of its own, so that no alias changes. */
    boolean fitsInside(Syntax map, Map<?, ?> wanted) {
        return moved.contains(map)
                && definitionOf(map) == null
                && wanted.keySet().containsAll(map.sharedKeys)
                && map.entries.stream().noneMatch(entry -> Syntax.MERGE_KEY.equals(entry.key));
    }

    /** The anchor with its old meaning. */
    Verbatim redefine(Syntax node) {
        Object value = oldMeaning(node);
        define(node, value);
        return new Verbatim("&" + node.anchor + " " + ValueWriter.inFlow(value));
    }

    static Map<Object, @Nullable Object> notInherited(Map<?, ?> wanted, Map<?, ?> inherited) {
        Map<Object, @Nullable Object> own = new LinkedHashMap<>(wanted);
        own.keySet().removeIf(key -> agree(key, wanted, inherited));
        return own;
    }

    /** A moved anchor takes along only the keys that its aliases use, and so not a removed camera's name and URL. */
    private @Nullable Object oldMeaning(Syntax node) {
        if (moved.contains(node) && node.value instanceof Map<?, ?> keys) {
            Map<Object, @Nullable Object> shared = new LinkedHashMap<>(keys);
            shared.keySet().retainAll(node.sharedKeys);
            return shared;
        }
        return node.value;
    }

    private void define(Syntax node, @Nullable Object value) {
        defined.put(Objects.requireNonNull(node.anchor), new Definition(node, value));
    }

    private @Nullable Definition definitionOf(Syntax node) {
        Definition last = defined.get(node.anchor);
        return last != null && last.node().equals(node) ? last : null;
    }

    private static boolean agree(Object key, Map<?, ?> a, Map<?, ?> b) {
        return a.containsKey(key) == b.containsKey(key) && Trees.same(a.get(key), b.get(key));
    }
}
