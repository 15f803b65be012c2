package dev.camwall.client.view;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The cameras of a tile with {@code role: activity}, which an {@link ActivityChooser} sets. */
final class ActivityTile {
    /** Null until the tile's first round. */
    @Nullable
    String camera;

    /** Decoded out of sight, and shown once it has a picture. */
    @Nullable
    String next;

    long sinceNanos;
    /** When its camera last had a fresh picture, or came into the tile. */
    long pictureNanos;

    void show(String other, long nowNanos) {
        camera = other;
        next = null;
        sinceNanos = nowNanos;
        pictureNanos = nowNanos;
    }

    void keepOnly(Predicate<String> exists) {
        camera = camera != null && exists.test(camera) ? camera : null;
        next = null;
    }
}
