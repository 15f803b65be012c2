package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.map.Projector;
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
    private @Nullable MarkerLayout drawn;

    Backdrop(TexturePool pool, Size size) {
        bare = pool.lease(TextureFormat.BGRA, size);
        coned = pool.lease(TextureFormat.BGRA, size);
    }

    Size size() {
        return bare.size();
    }

    /** Draws the layers that differ from last time, which changes the bound framebuffer. */
    Framebuffer of(MarkerLayout layout, ModelPainter model, SketchPainter sketches) {
        Projector projector = layout.projector();
        boolean sameModel = drawn != null && drawn.projector().equals(projector) && drawn.scale() == layout.scale();
        boolean sameCones = sameModel && drawn != null && drawn.pins().equals(layout.pins());
        Framebuffer result = coned.framebuffer();
        if (!sameModel) {
            model.paint(projector, layout.scale(), Theme.EMPTY, bare.framebuffer());
        }
        if (!sameCones) {
            Rect whole = Rect.of(size());
            result.bind();
            result.blit(bare.framebuffer(), whole);
            sketches.paint(ConeArtist.draw(layout.pins(), projector, layout.scale()), projector.area(), result, whole);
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
