package dev.camwall.renderer.video;

import dev.camwall.media.picture.Region;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.upload.TilePicture;
import org.jspecify.annotations.Nullable;

/** Copies what the workers have already cut out and scaled. Only a turned picture costs a shader. */
final class RgbPainter implements VideoPainter {
    private @Nullable PictureProgram turning;

    @Override
    public void paint(TilePicture textures, Projection projection, Projection.Placed placed, Framebuffer onto) {
        if (projection.isUpright()) {
            onto.blit(textures.plane(0).framebuffer(), placed.area());
            return;
        }
        if (turning == null) {
            turning = new PictureProgram("rgb");
        }
        turning.use();
        textures.plane(0).bind();
        turning.draw(projection, Region.WHOLE, placed.area(), onto);
    }

    @Override
    public void close() {
        if (turning != null) {
            turning.close();
        }
    }
}
