package dev.camwall.renderer.window;

import dev.camwall.renderer.geometry.Size;

/**
 * A display's size in real pixels.
 *
 * @param scale how many of them to draw for one of an ordinary monitor's: 2 on HiDPI, or in a 4K window
 * @param connected false while the monitor that it was given is unplugged
 */
public record Viewport(Size size, float scale, boolean minimised, boolean connected) {
    private static final float ORDINARY_WIDTH = 1920;
    private static final float ORDINARY_HEIGHT = 1080;

    static Viewport headless(Size size) {
        return new Viewport(size, scaleOf(size, 1), false, true);
    }

    /** A wall's 4K television often claims an ordinary density, and is read from across the room. */
    static float scaleOf(Size size, float density) {
        return Math.max(
                Math.max(1, density),
                Math.min((float) size.width() / ORDINARY_WIDTH, (float) size.height() / ORDINARY_HEIGHT));
    }

    public boolean isVisible() {
        return connected && !minimised && !size.isEmpty();
    }
}
