package dev.camwall.renderer.screen;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.RenderPath;
import org.jspecify.annotations.Nullable;

/**
 * How a screen starts.
 *
 * @param monitor a number from 1 or a name; null for wherever the window is
 * @param size null for a size that suits the monitor
 * @param path null for the shader on a GPU, and the software path without one
 */
public record ScreenOptions(
        @Nullable String monitor,
        boolean fullscreen,
        @Nullable Size size,
        @Nullable RenderPath path) {}
