package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Trees;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a value stands in the file.
 *
 * @param path as a {@link Problem} has it
 * @param keys the same without the lists' items, whose names are the user's and may look like keys
 */
record KeyPath(List<Object> path, List<String> keys) {
    static final KeyPath ROOT = new KeyPath(List.of(), List.of());

    KeyPath key(String key) {
        return new KeyPath(
                Trees.child(path, key),
                Stream.concat(keys.stream(), Stream.of(key)).toList());
    }

    /** By its name, or by its index if the name is empty. */
    KeyPath item(String name, int index) {
        return new KeyPath(Trees.child(path, name.isEmpty() ? index : name), keys);
    }

    boolean isFloor() {
        return keys.equals(List.of("map", "floors"));
    }

    /** For an item whose name goes into a route's path. A browser takes these out of it, however they are escaped. */
    void checkReachable(String name) {
        if (name.equals(".") || name.equals("..")) {
            throw key("name").refusal("cannot be only one or two dots, which a web address cannot hold");
        }
    }

    EditRefused refusal(String why) {
        return new EditRefused(path, why);
    }
}
