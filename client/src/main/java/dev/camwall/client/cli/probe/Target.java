package dev.camwall.client.cli.probe;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import java.util.List;

/** One stream of one camera. */
record Target(CameraConfig camera, StreamUrl url, boolean isSub) {
    static List<Target> of(CameraConfig camera) {
        Target main = new Target(camera, camera.url(), false);
        StreamUrl sub = camera.subUrl();
        return sub == null ? List.of(main) : List.of(main, new Target(camera, sub, true));
    }

    String title() {
        return camera.name() + (isSub ? " (sub stream)" : "");
    }
}
