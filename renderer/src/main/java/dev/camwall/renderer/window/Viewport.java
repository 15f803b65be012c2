package dev.camwall.renderer.window;

import dev.camwall.renderer.geometry.Size;

/**
 * A display's size in real pixels.
 *
 * @param scale its pixels to one of an ordinary monitor: 2 on HiDPI
 */
public record Viewport(Size size, float scale, boolean minimised) {
    public boolean isVisible() {
        return !minimised && !size.isEmpty();
    }
}
