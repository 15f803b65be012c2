package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.text.Coverage;

/** Blends drawings over what a framebuffer holds, and keeps the atlas's pixels for that. */
interface OverlayPainter extends AutoCloseable {
    /** Copies a shape to its place in the atlas. */
    void store(Rect texels, Coverage shape);

    /** Only what lies in the clip. */
    void add(Drawing drawing, Rect clip);

    /** Paints what was added, in that order. The framebuffer is bound. */
    void flush(Framebuffer onto);

    @Override
    void close();
}
