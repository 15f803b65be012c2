package dev.camwall.renderer.map.model;

import static org.lwjgl.opengl.GL11C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glPointSize;
import static org.lwjgl.opengl.GL20C.glUniform3f;
import static org.lwjgl.opengl.GL20C.glUniformMatrix4fv;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.map.Axes;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.pool.DepthTarget;
import dev.camwall.renderer.pool.TexturePool;
import org.jspecify.annotations.Nullable;

/** Draws one model, with depth and antialiasing, for any number of views. */
public final class ModelPainter implements AutoCloseable {
    private static final int SAMPLES = 4;

    /** Points that are a little wider than their spacing close up into surfaces. */
    private static final double POINT_OVERLAP = 1.5;

    /** Larger ones hide more than they show. */
    private static final double LARGEST_POINT_PIXELS = 6;

    private final GpuModel model;
    private final ModelPrograms programs;
    private final TexturePool pool;
    private @Nullable DepthTarget target;

    /** Borrows all three. */
    public ModelPainter(GpuModel model, ModelPrograms programs, TexturePool pool) {
        this.model = model;
        this.programs = programs;
        this.pool = pool;
    }

    /**
     * Fills a texture's framebuffer, which has the size of the projector's area, and leaves it bound.
     *
     * @throws GlException if the driver refuses
     */
    public void paint(Projector projector, float scale, int backgroundRgb, Framebuffer onto) {
        Framebuffer solid = targetOf(onto.size());
        Rect whole = Rect.of(onto.size());
        solid.bind();
        solid.viewport(whole);
        solid.clear(whole, backgroundRgb);
        glClear(GL_DEPTH_BUFFER_BIT);
        double wanted = model.pointSpacingMetres() * projector.pixelsPerMetre() * POINT_OVERLAP;
        glPointSize((float) Math.max(1, Math.rint(Math.min(LARGEST_POINT_PIXELS * scale, wanted))));
        float[] matrix = projector.matrix().get(new float[16]);
        // From over the viewer's left shoulder, so that the walls that face the viewer are the brighter.
        Axes axes = projector.axes();
        SitePoint light = new SitePoint(0, 0, 0)
                .plus(axes.ahead(), -0.92)
                .plus(axes.up(), 0.28)
                .plus(axes.right(), -0.27);
        glEnable(GL_DEPTH_TEST);
        try {
            for (Batch batch : model.batches()) {
                Program program = programs.of(batch.kind());
                program.use();
                glUniformMatrix4fv(program.uniform("siteToClip"), false, matrix);
                glUniform3f(program.uniform("light"), (float) light.x(), (float) light.y(), (float) light.z());
                batch.draw();
            }
        } finally {
            glDisable(GL_DEPTH_TEST);
        }
        onto.bind();
        onto.blit(solid, whole);
    }

    private Framebuffer targetOf(Size size) {
        if (target == null || !target.framebuffer().size().equals(size)) {
            close();
            // Points have no edges to smooth, and each sample of a million of them would cost as much as a pixel.
            target = new DepthTarget(pool, size, model.hasEdges() ? SAMPLES : 0);
        }
        return target.framebuffer();
    }

    @Override
    public void close() {
        if (target != null) {
            target.close();
            target = null;
        }
    }
}
