package dev.camwall.client.camera.source;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.stream.StreamSource;
import java.util.Optional;

/** The ways to a camera. */
public interface CameraAccess {
    /** Keeps trying until it is closed. */
    StreamSource lasting(CameraConfig camera, StreamUrl url);

    /** One try. Empty for a camera that is not on RTSP. */
    Optional<StreamSource> sound(CameraConfig camera);

    /** Empty for a camera without ONVIF, or one that must not be steered. The caller closes it. */
    Optional<PanTiltZoom> steering(CameraConfig camera);

    /** Keeps trying until it is closed. Empty for a camera without ONVIF, or one that is to raise no alarm. */
    Optional<StreamSource.Connection> events(CameraConfig camera, CameraEventListener listener);

    /** Empty for a camera without a recorder. It dials nothing until it is asked, and needs no closing. */
    Optional<Archive> archive(CameraConfig camera);
}
