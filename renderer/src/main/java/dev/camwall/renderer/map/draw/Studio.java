package dev.camwall.renderer.map.draw;

import static org.lwjgl.opengl.GL20C.glUseProgram;

import dev.camwall.renderer.map.model.ModelPrograms;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.slice.Slicer;
import org.jspecify.annotations.Nullable;

/** What the maps of one context share. It holds no GL object until a map is drawn, nor after it is closed. */
final class Studio implements AutoCloseable {
    final TexturePool pool;
    final Overlay overlay;
    final Slicer slicer;
    final boolean onGpu;
    final ModelPrograms programs = new ModelPrograms();
    private @Nullable SketchPainter sketches;

    /** Borrows the pool, the overlay and the slicer. */
    Studio(TexturePool pool, Overlay overlay, Slicer slicer, boolean onGpu) {
        this.slicer = slicer;
        this.pool = pool;
        this.overlay = overlay;
        this.onGpu = onGpu;
    }

    /** Throws a {@code CompileException} if the driver refuses. */
    SketchPainter sketches() {
        if (sketches == null) {
            sketches = new SketchPainter(pool);
        }
        return sketches;
    }

    /** It may be used again. */
    @Override
    public void close() {
        programs.close();
        if (sketches != null) {
            // GL keeps a deleted program for as long as it is in use.
            glUseProgram(0);
            sketches.close();
            sketches = null;
        }
    }
}
