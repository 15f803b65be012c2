package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL31C.glUniform1i;
import static org.lwjgl.opengl.GL31C.glUniform2f;
import static org.lwjgl.opengl.GL31C.glUniform2fv;
import static org.lwjgl.opengl.GL31C.glUniform3f;
import static org.lwjgl.opengl.GL31C.glUniform4f;

import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.gl.Resources;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.upload.TilePicture;
import java.util.List;
import java.util.function.Consumer;

/** Lays privacy masks over a picture that has just been drawn, or into a stencil for one that is to be dewarped. */
final class MaskPainter implements AutoCloseable {
    /** The masks as dewarp.glsl reads them. The textures are borrowed until the next picture is drawn. */
    record Stencil(Texture shapes, Texture blocks) {
        /** The first after a picture's planes. */
        private static final int UNIT = 3;

        /** The program is in use. */
        void setUp(Program program) {
            shapes.bind(UNIT);
            blocks.bind(UNIT + 1);
            glUniform1i(program.uniform("stencil"), UNIT);
            glUniform1i(program.uniform("blocks"), UNIT + 1);
            setPaint(program, GREY);
        }
    }

    private record Shapes(List<Mask> masks, Size coarsest) {}

    private static final int MOST_CORNERS = 64;
    /** They are fixed to the picture, so no zoom, pan or stream shows finer ones. */
    private static final Size BLOCKS = new Size(32, 18);
    /** What is behind a mask spreads this far in chroma's filters, and in the scaling to the screen. */
    private static final double SPREAD_TEXELS = 3;

    private static final double SPREAD_PIXELS = 1;

    /** A stencil is tested at the middle of a tap, whose corners reach further than its sides. */
    private static final double STENCIL_SPREAD_TEXELS = 1.5 * SPREAD_TEXELS;

    private static final int LONGEST_STENCIL = 2048;
    private static final int GREY = 0x303030;
    private static final int BLOCKS_AS_PAINT = -1;
    private static final int STENCIL_SOLID = 0xFFFF00;
    private static final int STENCIL_PIXELATED = 0x00FF00;

    private final Quad quad;
    private final TexturePool pool;
    private final Program program;
    private final Texture blocks;

    /** @throws CompileException if masks cannot be drawn */
    MaskPainter(Quad quad, TexturePool pool) {
        this.quad = quad;
        this.pool = pool;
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
        if (fillBlocks(masks, coarsest, picture)) {
            mapping.onto().bind();
            blocks.bind(0);
            cover(masks, true, BLOCKS_AS_PAINT, coarsest, SPREAD_TEXELS, mapping);
        }
        cover(masks, false, GREY, coarsest, SPREAD_TEXELS, mapping);
    }

    /** Takes the same as {@link #draw}, and leaves any framebuffer bound. The shapes are drawn once and kept. */
    Stencil stencil(List<Mask> masks, Size coarsest, TilePicture keeper, Consumer<Mapping> picture) {
        fillBlocks(masks, coarsest, picture);
        return new Stencil(keeper.stencil(new Shapes(masks, coarsest), () -> drawShapes(masks, coarsest)), blocks);
    }

    private Texture drawShapes(List<Mask> masks, Size coarsest) {
        Size size = new Size(Math.min(LONGEST_STENCIL, coarsest.width()), Math.min(LONGEST_STENCIL, coarsest.height()));
        Texture shapes = pool.lease(TextureFormat.RG8, size);
        Mapping whole = new Mapping(Projection.PLAIN, Region.WHOLE, shapes.framebuffer(), Rect.of(size));
        whole.onto().bind();
        whole.onto().clear(whole.area(), 0);
        // The new texture is bound as it is made, and may not be both read and drawn into.
        blocks.bind(0);
        cover(masks, true, STENCIL_PIXELATED, coarsest, STENCIL_SPREAD_TEXELS, whole);
        cover(masks, false, STENCIL_SOLID, coarsest, STENCIL_SPREAD_TEXELS, whole);
        return shapes;
    }

    /** Returns whether any mask needs them. */
    private boolean fillBlocks(List<Mask> masks, Size coarsest, Consumer<Mapping> picture) {
        if (masks.stream().noneMatch(Mask::pixelated)) {
            return false;
        }
        Mapping shrunk = new Mapping(Projection.PLAIN, Region.WHOLE, blocks.framebuffer(), Rect.of(BLOCKS));
        shrunk.onto().bind();
        picture.accept(shrunk);
        // No block may be the mean of anything behind a solid mask.
        cover(masks, false, GREY, coarsest, SPREAD_TEXELS, shrunk);
        return true;
    }

    /** Paints either the pixelated masks or the solid ones. */
    private void cover(
            List<Mask> masks, boolean pixelated, int paint, Size coarsest, double spreadTexels, Mapping mapping) {
        float across = (float) (spreadTexels / coarsest.width() + SPREAD_PIXELS * mapping.pixelWidth());
        float down = (float) (spreadTexels / coarsest.height() + SPREAD_PIXELS * mapping.pixelHeight());
        program.use();
        glUniform2f(program.uniform("margin"), across, down);
        glUniform1i(program.uniform("pixelated"), paint == BLOCKS_AS_PAINT ? 1 : 0);
        setPaint(program, paint);
        for (Mask mask : masks) {
            if (mask.pixelated() == pixelated) {
                describe(mask.corners(), across, down);
                mapping.draw(program, quad);
            }
        }
    }

    private static void setPaint(Program program, int rgb) {
        glUniform3f(program.uniform("paint"), (rgb >> 16 & 255) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f);
    }

    private void describe(List<Point> corners, float across, float down) {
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
