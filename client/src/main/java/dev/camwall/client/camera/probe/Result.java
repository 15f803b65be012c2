package dev.camwall.client.camera.probe;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.stream.StreamFault;
import java.util.List;

/** All that is said of one stream. */
public record Result(Target target, Findings findings, List<String> advice) {
    /** One stream of one camera. */
    public record Target(CameraConfig camera, StreamUrl url, boolean isSub) {
        public static List<Target> of(CameraConfig camera) {
            Target main = new Target(camera, camera.url(), false);
            StreamUrl sub = camera.subUrl();
            return sub == null ? List.of(main) : List.of(main, new Target(camera, sub, true));
        }

        public String title() {
            return camera.name() + (isSub ? " (sub stream)" : "");
        }
    }

    /** A secret that came from a variable is known to the URL alone. */
    public List<String> exchange() {
        return findings.exchange().stream().map(target.url()::maskIn).toList();
    }

    public boolean wasDeviceFull() {
        return findings.fault() != null && findings.fault().cause() == StreamFault.Cause.DEVICE_FULL;
    }

    public boolean isOk() {
        return findings.fault() == null;
    }
}
