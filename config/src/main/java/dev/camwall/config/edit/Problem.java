package dev.camwall.config.edit;

import java.util.List;
import java.util.stream.Collectors;

/**
 * One reason why a change is not saved. The message is for the user and holds no secret.
 *
 * @param path from the file's root. A list's item is named by its {@code name} if it has one, and else by its index.
 */
public record Problem(List<Object> path, String message) {
    /** With its place, as in {@code cameras > Gate > url: cause}. */
    public String words() {
        return path.isEmpty()
                ? message
                : path.stream().map(String::valueOf).collect(Collectors.joining(" > ")) + ": " + message;
    }
}
