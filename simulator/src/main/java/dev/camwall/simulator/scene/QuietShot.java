package dev.camwall.simulator.scene;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.ObjDoubleConsumer;

/** One of the demo's scenes that is empty, but for somebody who walks through now and then. */
public enum QuietShot implements Subject {
    LOBBY(Lobby.SCENE, Lobby::visit, 28),
    PERIMETER(Fence.SCENE, Fence::visit, 24),
    CORRIDOR(Corridor.SCENE, Corridor::visit, 36);

    private static final int VISIT_SECONDS = 8;
    /** The two GOPs that are repeated. */
    private static final int REST_SECONDS = 4;

    private static final int SECONDS = VISIT_SECONDS + REST_SECONDS;
    private static final int CORNER_PIXELS = 16;

    @SuppressWarnings("ImmutableEnumChecker") // Its functions have no state.
    private final Shot shot;

    private final int everySeconds;

    /** The visit begins and ends out of sight, at a time of 0 and 1. */
    QuietShot(AnimatedScene busy, ObjDoubleConsumer<ModelSpace> visit, int everySeconds) {
        this.everySeconds = everySeconds;
        ObjDoubleConsumer<ModelSpace> action = (place, time) -> {
            if (time * SECONDS < VISIT_SECONDS) {
                visit.accept(place, time * SECONDS / VISIT_SECONDS);
            }
        };
        shot = new Shot(
                new AnimatedScene(
                        busy.name(),
                        SECONDS,
                        busy.atmosphere(),
                        busy.eye(),
                        busy.target(),
                        busy.fovDegrees(),
                        busy.set(),
                        action),
                false);
    }

    public static Optional<QuietShot> named(String camera) {
        return Arrays.stream(values())
                .filter(quiet -> quiet.shot.scene().name().equals(camera))
                .findFirst();
    }

    @Override
    public int frames() {
        return shot.frames();
    }

    @Override
    public int repeatsOfEnd() {
        return (everySeconds - SECONDS) / REST_SECONDS;
    }

    @Override
    public IntConsumer paintInto(YuvPicture picture) {
        IntConsumer painter = shot.paintInto(picture);
        return frame -> {
            painter.accept(frame);
            if (frame % Clip.KEY_INTERVAL_FRAMES == 0) {
                brightenCorner(picture, frame / Clip.KEY_INTERVAL_FRAMES % 2 == 0 ? 2 : -2);
            }
        };
    }

    /** In place of a sensor's noise: a camera whose key frames are all alike has frozen. */
    private static void brightenCorner(YuvPicture picture, int levels) {
        byte[] luma = picture.luma();
        for (int y = 0; y < CORNER_PIXELS; y++) {
            for (int x = 0; x < CORNER_PIXELS; x++) {
                luma[y * picture.width() + x] += (byte) levels;
            }
        }
    }
}
