package dev.camwall.client.wall;

import dev.camwall.client.camera.Ages;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Caption.Tone;
import java.time.Duration;

/** What a tile says about its camera. */
final class Captions {
    private Captions() {}

    static Caption of(CameraStatus camera) {
        String cause = camera.verdict().cause();
        Duration age = camera.pictureAge();
        return switch (camera.state()) {
            case LIVE -> Caption.live(camera.name());
            case CONNECTING -> new Caption(camera.name(), Tone.WAITING, "Connecting…", cause);
            case STALE, OFFLINE, UNAUTHORIZED ->
                new Caption(
                        camera.name(),
                        Tone.ALERT,
                        cause,
                        age == null ? "no picture yet" : "last picture " + Ages.words(age) + " ago");
        };
    }
}
