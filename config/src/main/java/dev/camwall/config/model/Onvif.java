package dev.camwall.config.model;

import dev.camwall.media.control.CameraEvent;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a camera is steered and its events are heard.
 *
 * @param ptz false forbids steering
 * @param events those that raise an alarm
 */
public record Onvif(OnvifUrl url, @Nullable Login login, boolean ptz, Set<CameraEvent.Kind> events) {
    /** Most cameras see motion many times an hour, which would bury the alarms that matter. */
    public static final Set<CameraEvent.Kind> USUAL_EVENTS =
            Set.of(CameraEvent.Kind.TAMPER, CameraEvent.Kind.INPUT, CameraEvent.Kind.SIGNAL_LOSS);
}
