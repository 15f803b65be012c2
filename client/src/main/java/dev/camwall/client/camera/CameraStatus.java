package dev.camwall.client.camera;

import dev.camwall.client.feed.StreamInfo;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a camera. Tile, API and metrics are all made from such a reading, so they agree.
 *
 * @param pictureAge of the picture on the screen; null while there is none
 * @param fps pictures presented in a second, lately
 */
public record CameraStatus(
        String name,
        Verdict verdict,
        @Nullable Duration pictureAge,
        @Nullable StreamInfo stream,
        double fps) {
    public State state() {
        return verdict.state();
    }
}
