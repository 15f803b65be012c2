package dev.camwall.client.tuning;

import dev.camwall.renderer.geometry.Size;
import org.jspecify.annotations.Nullable;

/**
 * What the wall wants of a camera.
 *
 * @param tile null while the camera is on no screen
 * @param urgent the tile is the last to suffer under load
 */
public record Demand(@Nullable Size tile, boolean urgent) {
    public static final Demand HIDDEN = new Demand(null, false);

    public boolean isShown() {
        return tile != null;
    }
}
