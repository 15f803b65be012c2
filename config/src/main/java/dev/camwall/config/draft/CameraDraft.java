package dev.camwall.config.draft;

import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code cameras}.
 *
 * @param name from {@link UniqueNames}
 * @param url best without a login, which needs no percent-encoding in {@code keys}
 * @param keys {@code username}, {@code password} and any further camera key
 * @param comment printed above the entry, unless it is empty
 */
public record CameraDraft(String name, Text url, @Nullable Text subUrl, Keys keys, String comment) {
    public CameraDraft withKeys(Keys changed) {
        return new CameraDraft(name, url, subUrl, changed, comment);
    }
}
