package dev.camwall.renderer.video;

import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.upload.TilePicture;

/** Draws pictures in the format that its render path asks of the workers. Render thread only. */
public interface VideoPainter extends AutoCloseable {
    static VideoPainter of(RenderPath path) {
        return switch (path) {
            case SHADER -> new Nv12Painter();
            case SOFTWARE -> new RgbPainter();
        };
    }

    /** Covers the placed area of the framebuffer, which is bound. */
    void paint(TilePicture textures, Projection projection, Projection.Placed placed, Framebuffer onto);

    @Override
    void close();
}
