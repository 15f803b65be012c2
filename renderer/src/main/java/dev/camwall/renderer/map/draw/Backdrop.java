package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.map.Sight;
import dev.camwall.renderer.map.model.ModelPainter;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import org.jspecify.annotations.Nullable;

/** What lies under one view's markers, kept in two textures: the bare model, and the model with cones and stalks. */
final class Backdrop implements AutoCloseable {
    private final Texture bare;
    private final Texture coned;
    private @Nullable Layout drawn;

    Backdrop(TexturePool pool, Size size) {
        bare = pool.lease(TextureFormat.BGRA, size);
        coned = pool.lease(TextureFormat.BGRA, size);
    }

    Size size() {
        return bare.size();
    }

    /** Draws the layers that differ from last time, which changes the bound framebuffer. */
    Framebuffer of(Layout layout, ModelPainter model, SketchPainter sketches) {
        Sight sight = layout.sight();
        boolean sameModel = drawn != null && drawn.sight().equals(sight) && drawn.scale() == layout.scale();
        boolean sameCones = sameModel && drawn != null && drawn.pins().equals(layout.pins());
        Framebuffer result = coned.framebuffer();
        if (!sameModel) {
            model.paint(sight, layout.scale(), Theme.EMPTY, bare.framebuffer());
        }
        if (!sameCones) {
            Rect whole = Rect.of(size());
            result.bind();
            result.blit(bare.framebuffer(), whole);
            sketches.paint(ConeArtist.draw(layout.pins(), sight, layout.scale()), sight.area(), result, whole);
        }
        drawn = layout;
        return result;
    }

    @Override
    public void close() {
        bare.discard();
        coned.discard();
    }
}
