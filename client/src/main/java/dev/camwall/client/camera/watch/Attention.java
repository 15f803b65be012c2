package dev.camwall.client.camera.watch;

import dev.camwall.client.camera.activity.Tampering;
import org.jspecify.annotations.Nullable;

/**
 * What watching a camera's picture has found.
 *
 * @param active null while it is not watched, or its view is still being learnt. It stays true through a short pause.
 * @param activity the present or latest; null if there has been none
 * @param tampered it stays while the camera is not watched
 */
public record Attention(
        @Nullable Boolean active,
        @Nullable Activity activity,
        @Nullable Tampering tampered) {
    public static final Attention UNWATCHED = new Attention(null, null, null);

    public boolean isActive() {
        return Boolean.TRUE.equals(active);
    }

    /** What is left when no new picture comes. */
    public Attention unwatched() {
        return active == null ? this : new Attention(null, activity, tampered);
    }
}
