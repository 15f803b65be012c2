package dev.camwall.client.view;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a screen shows, as far as it outlasts a restart.
 *
 * @param start the layout that the file started it with; if the file now says another, the file wins
 * @param layout null while it tours
 * @param camera the enlarged one, if any
 */
public record SavedView(
        String start, @Nullable String layout, @Nullable String camera, List<Edit> edits) {
    /**
     * A tile that the operator has changed. It counts only while the file still says {@code was}.
     *
     * @param from the tile in which the file has this content, with its fisheye view, or -1
     * @param grid the one that the operator has chosen, or null for the file's
     */
    public record Edit(
            String layout,
            int slot,
            List<String> was,
            List<String> cameras,
            Duration every,
            int from,
            @Nullable String grid) {}
}
