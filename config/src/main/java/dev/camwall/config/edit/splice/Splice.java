package dev.camwall.config.edit.splice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to a file's tree. A path starts at the root, and holds a String for each key and an Integer for each index.
 * It means the tree as the splices before it have left it. Values are of the kinds that {@link Trees} lists.
 */
public sealed interface Splice {
    List<Object> path();

    /** Gives a key or an item its value, and makes the missing keys on the way. Equal parts are not written again. */
    record Set(List<Object> path, @Nullable Object value) implements Splice {}

    /** Removes a key or an item. A key that is not there is left at that. */
    record Remove(List<Object> path) implements Splice {}

    /** Adds an item to the list at the path, and makes the list if it is missing. */
    record Insert(List<Object> path, int index, @Nullable Object value) implements Splice {}

    /** Puts a list in a new order: item {@code i} becomes the one that was at {@code permutation.get(i)}. */
    record Reorder(List<Object> path, List<Integer> permutation) implements Splice {}
}
