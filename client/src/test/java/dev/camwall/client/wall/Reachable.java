package dev.camwall.client.wall;

import dev.camwall.client.camera.ptz.FakeMotors;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Counts the objects that one holds, through its own classes' fields and through collections. */
final class Reachable {
    private Reachable() {}

    /** By class. It does not enter tests' own objects. */
    static Map<String, Integer> from(Object root) throws IllegalAccessException {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> next = new ArrayDeque<>(List.of(root));
        Map<String, Integer> counts = new TreeMap<>();
        while (!next.isEmpty()) {
            Object each = next.pop();
            if (seen.add(each)) {
                counts.merge(each.getClass().getName(), 1, Integer::sum);
                partsOf(each).stream().filter(Objects::nonNull).forEach(next::push);
            }
        }
        return counts;
    }

    private static List<Object> partsOf(Object whole) throws IllegalAccessException {
        List<Object> parts = new ArrayList<>();
        if (whole instanceof Collection<?> collection) {
            parts.addAll(collection);
        } else if (whole instanceof Map<?, ?> map) {
            parts.addAll(map.keySet());
            parts.addAll(map.values());
        } else if (whole.getClass().getName().startsWith("dev.camwall.")
                && !(whole instanceof LoopRig || whole instanceof FakeMotors)) {
            for (Field field : whole.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                    field.setAccessible(true);
                    parts.add(field.get(whole));
                }
            }
        }
        return parts;
    }
}
