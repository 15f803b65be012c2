package dev.camwall.client.cli.probe;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.stream.StreamFault;
import java.util.List;

/** All that is said of one stream. */
record Result(Target target, Findings findings, List<String> advice) {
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

    /** A secret that came from a variable is known to the URL alone. */
    List<String> exchange() {
        return findings.exchange().stream().map(target.url()::maskIn).toList();
    }

    boolean wasDeviceFull() {
        return findings.fault() != null && findings.fault().cause() == StreamFault.Cause.DEVICE_FULL;
    }

    boolean isOk() {
        return findings.fault() == null;
    }
}
