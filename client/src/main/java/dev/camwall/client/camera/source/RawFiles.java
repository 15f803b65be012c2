package dev.camwall.client.camera.source;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.Scheme;
import dev.camwall.decoder.raw.RawFile;
import dev.camwall.media.stream.FaultException;
import java.nio.file.Path;
import java.util.Optional;

/** Checks a raw file's length against the camera's {@code raw} settings. */
public final class RawFiles {
    private RawFiles() {}

    /** Why the camera's raw file cannot be played, if it has one. */
    public static Optional<String> faultOf(CameraConfig camera) {
        Raw raw = camera.link().raw();
        try {
            if (raw != null && camera.url().scheme() == Scheme.FILE) {
                RawFile.countPictures(Path.of(camera.url().reveal()), raw.layout());
            }
            return Optional.empty();
        } catch (FaultException unfit) {
            return Optional.of(unfit.fault().detail());
        }
    }
}
