package dev.camwall.client.wall;

import dev.camwall.config.model.OperatorConfig;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.screen.ScreenOptions;
import org.jspecify.annotations.Nullable;

/**
 * What the command line says of all windows.
 *
 * @param size null for a size that suits the monitor
 * @param path null for the shader on a GPU, and the software path without one
 */
public record WindowOptions(
        boolean headless,
        boolean fullscreen,
        boolean kiosk,
        @Nullable Size size,
        @Nullable RenderPath path) {
    /** The wall is given this one open, as it tells which GPU should decode. */
    public ScreenOptions ofFirst(WallConfig config) {
        return of(config.screens().get(0), appliedTo(config).operator());
    }

    /** A screen that names its monitor fills it, unless a size is given. */
    ScreenOptions of(ScreenConfig screen, OperatorConfig operator) {
        return new ScreenOptions(
                screen.monitor(),
                fullscreen || operator.kiosk() || (screen.monitor() != null && size == null),
                size,
                path);
    }

    WallConfig appliedTo(WallConfig config) {
        return new WallConfig(
                config.http(),
                config.users(),
                config.cameras(),
                config.layouts(),
                config.autoLayouts(),
                config.screens(),
                config.map(),
                kiosk ? config.operator().inKiosk() : config.operator(),
                config.alarms(),
                config.mqtt());
    }
}
