package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL31C.glUniform1i;
import static org.lwjgl.opengl.GL31C.glUniform2f;
import static org.lwjgl.opengl.GL31C.glUniform2fv;
import static org.lwjgl.opengl.GL31C.glUniform4f;

import dev.camwall.media.picture.Region;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.gl.Resources;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Mask;
import java.util.List;
import java.util.function.Consumer;

/** Lays privacy masks over a picture that has just been drawn. */
final class MaskPainter implements AutoCloseable {
    static final int MOST_CORNERS = 64;
    /** They are fixed to the picture, so no zoom, pan or stream shows finer ones. */
    private static final Size BLOCKS = new Size(32, 18);
    /** What is behind a mask spreads this far in chroma's filters, and in the scaling to the screen. */
    private static final double SPREAD_TEXELS = 3;

    private static final double SPREAD_PIXELS = 1;

    private final Quad quad;
    private final Program program;
    private final Texture blocks;

    /** @throws CompileException if masks cannot be drawn */
    MaskPainter(Quad quad, TexturePool pool) {
        this.quad = quad;
        program = new Program(
                "mask.frag",
                Resources.text(MaskPainter.class, "mask.vert"),
                Program.VERSION + "#define MOST_CORNERS " + MOST_CORNERS + "\n"
                        + Resources.text(MaskPainter.class, "mask.frag"));
        blocks = pool.lease(TextureFormat.BGRA, BLOCKS);
    }

    static boolean canDraw(List<Mask> masks) {
        return masks.stream()
                .allMatch(mask -> mask.corners().size() >= 3 && mask.corners().size() <= MOST_CORNERS);
    }

    /**
     * The mapping's framebuffer is bound, and is so again afterwards.
     *
     * @param coarsest the picture's size where it had the fewest samples on its way here
     * @param picture draws the picture as another mapping says
     */
    void draw(List<Mask> masks, Size coarsest, Mapping mapping, Consumer<Mapping> picture) {
        if (masks.stream().anyMatch(Mask::pixelated)) {
            Mapping shrunk = new Mapping(Projection.PLAIN, Region.WHOLE, blocks.framebuffer(), Rect.of(BLOCKS));
            shrunk.onto().bind();
            picture.accept(shrunk);
            // No block may be the mean of anything behind a solid mask.
            cover(masks, false, coarsest, shrunk);
            mapping.onto().bind();
            blocks.bind(0);
            cover(masks, true, coarsest, mapping);
        }
        cover(masks, false, coarsest, mapping);
    }

    private void cover(List<Mask> masks, boolean pixelated, Size coarsest, Mapping mapping) {
        float across = (float) (SPREAD_TEXELS / coarsest.width() + SPREAD_PIXELS * mapping.pixelWidth());
        float down = (float) (SPREAD_TEXELS / coarsest.height() + SPREAD_PIXELS * mapping.pixelHeight());
        program.use();
        glUniform2f(program.uniform("margin"), across, down);
        glUniform1i(program.uniform("pixelated"), pixelated ? 1 : 0);
        for (Mask mask : masks) {
            if (mask.pixelated() == pixelated) {
                describe(mask.corners(), across, down);
                mapping.draw(program, quad);
            }
        }
    }

    private void describe(List<Mask.Corner> corners, float across, float down) {
        float[] values = new float[2 * corners.size()];
        float[] box = {1, 1, 0, 0};
        for (int i = 0; i < values.length; i++) {
            int axis = i % 2;
            values[i] = (float)
                    (axis == 0 ? corners.get(i / 2).x() : corners.get(i / 2).y());
            box[axis] = Math.min(box[axis], values[i]);
            box[2 + axis] = Math.max(box[2 + axis], values[i]);
        }
        glUniform2fv(program.uniform("corners"), values);
        glUniform1i(program.uniform("count"), corners.size());
        glUniform4f(program.uniform("box"), box[0] - across, box[1] - down, box[2] + across, box[3] + down);
    }

    @Override
    public void close() {
        program.close();
        blocks.close();
    }
}
