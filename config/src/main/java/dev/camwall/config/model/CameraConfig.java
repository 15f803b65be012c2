package dev.camwall.config.model;

import dev.camwall.media.presentation.Mask;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One camera, with defaults applied and its channel number filled in.
 *
 * @param group a path such as {@code Warehouse/Outside}; null for none
 * @param subUrl null when {@code url} is the only stream
 * @param stream never SUB without a {@code subUrl}
 * @param login serves both streams
 * @param warm it stays connected while on no screen
 * @param onvif null for a camera without steering and events
 * @param archive null for a camera that no recorder is known to hold
 */
public record CameraConfig(
        String name,
        @Nullable String group,
        StreamUrl url,
        @Nullable StreamUrl subUrl,
        StreamChoice stream,
        @Nullable Login login,
        Duration staleAfter,
        Link link,
        Framing framing,
        PictureConfig picture,
        boolean warm,
        @Nullable Onvif onvif,
        @Nullable ArchiveConfig archive,
        ActivityConfig activity,
        TamperConfig tamper) {

    public CameraConfig withMasks(List<Mask> masks) {
        PictureConfig masked = new PictureConfig(picture.color(), masks, picture.effects(), picture.texts());
        return new CameraConfig(
                name,
                group,
                url,
                subUrl,
                stream,
                login,
                staleAfter,
                link,
                framing,
                masked,
                warm,
                onvif,
                archive,
                activity,
                tamper);
    }

    /** With only what decides how its video is fetched and judged. */
    public CameraConfig bare() {
        return new CameraConfig(
                name,
                null,
                url,
                subUrl,
                stream,
                login,
                staleAfter,
                link,
                Framing.PLAIN,
                PictureConfig.PLAIN,
                false,
                null,
                null,
                ActivityConfig.OFF,
                TamperConfig.OFF);
    }
}
