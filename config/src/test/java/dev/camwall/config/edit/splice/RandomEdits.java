package dev.camwall.config.edit.splice;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes up splices that fit a tree, and carries them out on a copy of its own, as the measure for the real thing. */
final class RandomEdits {
    private static final List<Object> SCALARS = List.of(
            "Gate",
            "Tor Süd 📷",
            "rtsp://cam.example/a?b=1,c[2]",
            "a: b # c",
            "it's \"so\"",
            "${HOME}",
            "$${A}",
            "*star",
            "&amp",
            "!tag",
            "- x",
            "",
            " padded ",
            "two\nlines\r\n",
            "\u0085\u2028\uFEFF",
            "no",
            "null",
            "007",
            "---",
            "{[,",
            "back\\slash",
            7,
            -3,
            true,
            new BigDecimal("0.25"),
            new Unexpanded("${CAMERA_PASSWORD}"));

    private final Random random;
    private final Map<String, Object> tree = new LinkedHashMap<>();

    RandomEdits(Random random, Map<String, Object> start) {
        this.random = random;
        start.forEach((key, value) -> tree.put(key, copy(value)));
    }

    Map<String, Object> tree() {
        return tree;
    }

    @SuppressWarnings("unchecked")
    Splice next() {
        List<Map.Entry<List<Object>, Object>> places = new ArrayList<>();
        collect(List.of(), tree, places);
        Map.Entry<List<Object>, Object> place = places.get(random.nextInt(places.size()));
        return place.getValue() instanceof List<?> list
                ? change(place.getKey(), (List<Object>) list)
                : change(place.getKey(), (Map<String, Object>) place.getValue());
    }

    private Splice change(List<Object> path, Map<String, Object> map) {
        int choice = map.isEmpty() ? 0 : random.nextInt(3);
        String key = choice == 0 ? key() : List.copyOf(map.keySet()).get(random.nextInt(map.size()));
        if (choice == 1) {
            map.remove(key);
            return new Splice.Remove(Trees.child(path, key));
        }
        Object value = value(2);
        map.put(key, copy(value));
        return new Splice.Set(Trees.child(path, key), value);
    }

    private Splice change(List<Object> path, List<Object> list) {
        int choice = list.isEmpty() ? 0 : random.nextInt(4);
        int index = random.nextInt(list.size() + (choice == 0 ? 1 : 0));
        Object value = value(2);
        if (choice == 0) {
            list.add(index, copy(value));
            return new Splice.Insert(path, index, value);
        }
        if (choice == 1) {
            list.remove(index);
            return new Splice.Remove(Trees.child(path, index));
        }
        if (choice == 2) {
            list.set(index, copy(value));
            return new Splice.Set(Trees.child(path, index), value);
        }
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, list.size()).boxed().toList());
        Collections.shuffle(order, random);
        List<Object> before = new ArrayList<>(list);
        IntStream.range(0, list.size()).forEach(i -> list.set(i, before.get(order.get(i))));
        return new Splice.Reorder(path, order);
    }

    private String key() {
        return List.of("group", "user", "name", "x y", "a:b", "#", "📷").get(random.nextInt(7));
    }

    private Object value(int depth) {
        int choice = depth == 0 ? 2 : random.nextInt(6);
        if (choice == 0) {
            Map<String, Object> map = new LinkedHashMap<>();
            IntStream.range(0, random.nextInt(4)).forEach(i -> map.put(key(), value(depth - 1)));
            return map;
        }
        return choice == 1
                ? IntStream.range(0, random.nextInt(4))
                        .mapToObj(i -> value(depth - 1))
                        .toList()
                : SCALARS.get(random.nextInt(SCALARS.size()));
    }

    private static void collect(List<Object> path, Object value, List<Map.Entry<List<Object>, Object>> places) {
        if (value instanceof Map<?, ?> map) {
            places.add(Map.entry(path, value));
            map.forEach((key, item) -> collect(Trees.child(path, key), item, places));
        } else if (value instanceof List<?> list) {
            places.add(Map.entry(path, value));
            IntStream.range(0, list.size()).forEach(i -> collect(Trees.child(path, i), list.get(i), places));
        }
    }

    private static Object copy(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(key, copy(item)));
            return copy;
        }
        return value instanceof List<?> list
                ? new ArrayList<>(list.stream().map(RandomEdits::copy).toList())
                : value;
    }
}
