package dev.camwall.client.source;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.Scheme;
import dev.camwall.decoder.raw.RawFile;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.FaultException;
import java.nio.file.Path;
import java.util.Optional;

/** Joins a camera's {@code raw} settings to its pictures. */
public final class RawFiles {
    private RawFiles() {}

    static RawLayout layoutOf(Raw raw) {
        return new RawLayout(PixelFormat.valueOf(raw.format().name()), raw.width(), raw.height(), raw.strideBytes());
    }

    /** Why the camera's raw file cannot be played, if it has one. */
    public static Optional<String> faultOf(CameraConfig camera) {
        Raw raw = camera.link().raw();
        try {
            if (raw != null && camera.url().scheme() == Scheme.FILE) {
                RawFile.countPictures(Path.of(camera.url().reveal()), layoutOf(raw));
            }
            return Optional.empty();
        } catch (FaultException unfit) {
            return Optional.of(unfit.fault().detail());
        }
    }
}
