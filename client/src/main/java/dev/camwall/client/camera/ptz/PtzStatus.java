package dev.camwall.client.camera.ptz;

import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a camera's steering. Tile and API are both made from it.
 *
 * @param refusal why it cannot be steered at all; null if it can be steered
 * @param presets their names, each different and of one line
 * @param velocity as ordered, in the directions of the picture on the wall
 * @param goal the preset that it has just been sent to, or empty
 * @param inUse it was steered a moment ago
 * @param trouble why the latest command failed
 */
public record PtzStatus(
        String camera,
        @Nullable PtzRefusal refusal,
        boolean turns,
        boolean zooms,
        List<String> presets,
        Velocity velocity,
        String goal,
        boolean inUse,
        @Nullable StreamFault trouble) {
    public static PtzStatus barred(String camera, PtzRefusal refusal, @Nullable StreamFault trouble) {
        return new PtzStatus(camera, refusal, false, false, List.of(), Velocity.STILL, "", false, trouble);
    }

    public static PtzStatus fixed(String camera) {
        return barred(camera, PtzRefusal.FIXED, null);
    }

    public boolean isSteerable() {
        return refusal == null;
    }

    public boolean isMoving() {
        return !velocity.isStill();
    }
}
