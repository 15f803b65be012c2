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
import dev.camwall.renderer.slice.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one model, with depth and antialiasing, for any number of views. */
public final class ModelPainter implements AutoCloseable {
    private record Chunk(Batch batch, int first, int count, Size target) {}

    private static final int SAMPLES = 4;

    /** Whole triangles, and few enough that their vertices take a small part of a slice. */
    private static final int CHUNK_VERTICES = 3 * 1500;

    /** Points that are a little wider than their spacing close up into surfaces. */
    private static final double POINT_OVERLAP = 1.5;

    /** Larger ones hide more than they show. */
    private static final double LARGEST_POINT_PIXELS = 6;

    private final GpuModel model;
    private final ModelPrograms programs;
    private final TexturePool pool;
    private final boolean sliced;
    private @Nullable DepthTarget target;

    /** Borrows the model, the programs and the pool. If {@code sliced}, each step draws only a little of the model. */
    public ModelPainter(GpuModel model, ModelPrograms programs, TexturePool pool, boolean sliced) {
        this.sliced = sliced;
        this.model = model;
        this.programs = programs;
        this.pool = pool;
    }

    /**
     * The steps that fill a texture's framebuffer, which has the size of the projector's area. Each throws a
     * {@code GlException} if the driver refuses.
     */
    public List<Step> steps(Projector projector, float scale, int backgroundRgb, Framebuffer onto) {
        Size size = onto.size();
        Rect whole = Rect.of(size);
        List<Step> steps = new ArrayList<>();
        steps.add(new Step(List.of("clear", size), size.height(), band -> {
            Framebuffer solid = band.of(targetOf(size));
            solid.bind();
            solid.clear(whole, backgroundRgb);
            solid.draw(() -> glClear(GL_DEPTH_BUFFER_BIT));
        }));
        long total = model.batches().stream().mapToLong(Batch::count).sum();
        for (Batch batch : model.batches()) {
            int most = sliced ? CHUNK_VERTICES : batch.count();
            for (int first = 0; first < batch.count(); first += most) {
                Chunk chunk = new Chunk(batch, first, Math.min(most, batch.count() - first), size);
                // A band would spare no point its vertex shader, which is most of its cost.
                int rows = batch.kind() == Batch.Kind.POINTS ? Step.UNDIVIDED : size.height();
                steps.add(new Step(
                        chunk,
                        rows,
                        (double) chunk.count / total,
                        band -> draw(chunk, projector, scale, band.of(targetOf(size)))));
            }
        }
        steps.add(new Step(List.of("resolve", size), size.height(), band -> {
            onto.bind();
            onto.copy(targetOf(size), whole, band.of(onto).writable());
        }));
        return steps;
    }

    private void draw(Chunk chunk, Projector projector, float scale, Framebuffer solid) {
        solid.bind();
        solid.viewport(Rect.of(solid.size()));
        double wanted = model.pointSpacingMetres() * projector.pixelsPerMetre() * POINT_OVERLAP;
        glPointSize((float) Math.max(1, Math.rint(Math.min(LARGEST_POINT_PIXELS * scale, wanted))));
        // From over the viewer's left shoulder, so that the walls that face the viewer are the brighter.
        Axes axes = projector.axes();
        SitePoint light = new SitePoint(0, 0, 0)
                .plus(axes.ahead(), -0.92)
                .plus(axes.up(), 0.28)
                .plus(axes.right(), -0.27);
        Program program = programs.of(chunk.batch.kind());
        program.use();
        glUniformMatrix4fv(
                program.uniform("siteToClip"), false, projector.matrix().get(new float[16]));
        glUniform3f(program.uniform("light"), (float) light.x(), (float) light.y(), (float) light.z());
        glEnable(GL_DEPTH_TEST);
        solid.draw(() -> chunk.batch.draw(chunk.first, chunk.count));
        glDisable(GL_DEPTH_TEST);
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
