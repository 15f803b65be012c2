package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.edit.splice.Unexpanded;
import dev.camwall.config.edit.splice.YamlText;
import dev.camwall.config.yaml.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the loader's mistakes, which are at lines of a text that is never saved, into problems at keys. */
record MistakePaths(YamlText yaml, List<CameraList.Entry> cameras) {
    private static final Pattern KEY_AND_CAUSE = Pattern.compile("(\\w+): (.*)", Pattern.DOTALL);

    List<Problem> problems(List<Mistake> mistakes) {
        return mistakes.stream().map(this::problem).distinct().toList();
    }

    private Problem problem(Mistake mistake) {
        List<Object> path = new ArrayList<>(yaml.pathAt(mistake.line()));
        String message = String.valueOf(mistake.getMessage())
                .replaceFirst("; it is also on line \\d+$", "")
                .replaceFirst("the screen on line \\d+", "another screen");
        Matcher blamed = KEY_AND_CAUSE.matcher(message);
        if (blamed.matches()) {
            String key = blamed.group(1);
            if (!path.contains(key)) {
                // Several keys may share the line.
                path.addAll(find(key, valueAt(path)).orElse(List.of()));
            }
            if (path.contains(key)) {
                message = blamed.group(2);
                // A list on one line is blamed at its first key, and a block at the line of its first key.
                int last = path.lastIndexOf(key);
                int item = last + 1 < path.size() && path.get(last + 1) instanceof Integer ? 1 : 0;
                path = path.subList(0, last + 1 + item);
            }
        } else if (message.startsWith("this camera") && path.size() > 2) {
            path = Trees.child(path.subList(0, 2), "url");
        }
        return new Problem(named(path), message);
    }

    /** The way to a key, if only one place below has it, or the value itself does. */
    private static Optional<List<Object>> find(String key, @Nullable Object value) {
        Map<String, Object> keys = Values.map(value);
        if (keys.containsKey(key)) {
            return Optional.of(List.of(key));
        }
        List<Object> items = Values.list(value);
        List<List<Object>> ways = Stream.<Object>concat(
                        keys.keySet().stream(), IntStream.range(0, items.size()).boxed())
                .flatMap(step ->
                        find(key, child(value, step)).map(rest -> Trees.child(List.of(step), rest.toArray())).stream())
                .toList();
        return ways.size() == 1 ? Optional.of(ways.get(0)) : Optional.empty();
    }

    private @Nullable Object valueAt(List<Object> path) {
        Object value = yaml.tree();
        for (Object step : path) {
            value = child(value, step);
        }
        return value;
    }

    private static @Nullable Object child(@Nullable Object value, Object step) {
        if (value instanceof List<?> items && step instanceof Integer index) {
            return items.get(index);
        }
        return value instanceof Map<?, ?> keys ? keys.get(step) : null;
    }

    private List<Object> named(List<Object> path) {
        List<Object> named = new ArrayList<>(path);
        for (int i = 0; i < path.size(); i++) {
            if (path.get(i) instanceof Integer index) {
                Object own = child(valueAt(path.subList(0, i + 1)), "name");
                String name = i == 1 && path.get(0).equals("cameras")
                        ? cameras.get(index).name()
                        : own instanceof Unexpanded ? "" : Values.label(own);
                named.set(i, name.isEmpty() ? index : name);
            }
        }
        return named;
    }
}
