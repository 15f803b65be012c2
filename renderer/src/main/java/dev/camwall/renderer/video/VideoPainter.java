package dev.camwall.renderer.video;

import dev.camwall.media.picture.Picture;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.upload.TilePicture;

/** Draws pictures in the format that its render path asks of the workers. Render thread only. */
public interface VideoPainter extends AutoCloseable {
    static VideoPainter of(RenderPath path) {
        return switch (path) {
            case SHADER -> new Nv12Painter();
            case SOFTWARE ->
                (textures, source, area, onto) -> onto.blit(textures.plane(0).framebuffer(), area);
        };
    }

    /** Covers the whole area of the framebuffer, which is bound. */
    void paint(TilePicture textures, Picture source, Rect area, Framebuffer onto);

    @Override
    default void close() {}
}
