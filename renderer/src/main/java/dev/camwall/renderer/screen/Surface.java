package dev.camwall.renderer.screen;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.window.Display;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pixels that last from frame to frame, so that only what changed is drawn, and their way to the display. */
sealed interface Surface permits Surface.BackBuffer, Surface.Offscreen, ReadBack {
    static Surface of(Display display, boolean onGpu, TexturePool pool, ScreenListener listener) {
        if (onGpu && display instanceof Display.Visible window && window.serverLacksGpu()) {
            return new ReadBack(window, new Offscreen(display, pool), listener::onSharedPresentFailed);
        }
        return !onGpu && display instanceof Display.Visible window && window.canShowPart()
                ? new BackBuffer(window)
                : new Offscreen(display, pool);
    }

    /** Where to draw from now on. Its content is undefined. */
    Framebuffer resize(Size size);

    void present(Framebuffer drawn, List<Rect> changed);

    default void close() {}

    /** A window's back buffer, which lasts as long as it is never swapped. */
    final class BackBuffer implements Surface {
        private final Display.Visible window;
        private boolean sizeConfirmed;

        BackBuffer(Display.Visible window) {
            this.window = window;
        }

        @Override
        public Framebuffer resize(Size size) {
            Framebuffer back = Framebuffer.ofWindow(size);
            sizeConfirmed = back.hasItsSize();
            if (!sizeConfirmed) {
                // Mesa's software driver looks at the window's size only after a swap, which shows all that was drawn.
                window.swap();
            }
            return back;
        }

        @Override
        public void present(Framebuffer drawn, List<Rect> changed) {
            // If the window has changed again, Mesa's buffer has another size, and a part that lies outside it is a
            // fatal X error. The event that tells of the change brings a repaint.
            sizeConfirmed = sizeConfirmed || drawn.hasItsSize();
            for (int i = 0; sizeConfirmed && i < changed.size(); i++) {
                window.showPart(changed.get(i), drawn.lowestRow(changed.get(i)));
            }
        }
    }

    /** A texture, copied whole to the window if there is one. */
    final class Offscreen implements Surface {
        private final Display display;
        private final TexturePool pool;
        private @Nullable Texture texture;

        Offscreen(Display display, TexturePool pool) {
            this.display = display;
            this.pool = pool;
        }

        @Override
        public Framebuffer resize(Size size) {
            if (texture == null || !texture.size().equals(size)) {
                if (texture != null) {
                    texture.close();
                }
                texture = pool.lease(TextureFormat.BGRA, size);
            }
            return texture.framebuffer();
        }

        @Override
        public void present(Framebuffer drawn, List<Rect> changed) {
            if (display instanceof Display.Visible window) {
                Framebuffer back = Framebuffer.ofWindow(drawn.size());
                back.bind();
                back.blit(drawn, Rect.of(drawn.size()));
                window.swap();
            }
        }
    }
}
