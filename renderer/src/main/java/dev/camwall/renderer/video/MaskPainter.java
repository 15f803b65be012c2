package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL31C.glUniform1i;
import static org.lwjgl.opengl.GL31C.glUniform2f;
import static org.lwjgl.opengl.GL31C.glUniform2fv;
import static org.lwjgl.opengl.GL31C.glUniform3f;
import static org.lwjgl.opengl.GL31C.glUniform4f;

import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.gl.Resources;
import dev.camwall.renderer.handover.BufferPool;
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

    /**
     * One picture's masks.
     *
     * @param coarsest the picture's size where it had the fewest samples on its way here
     */
    record Shapes(List<Mask> masks, Size coarsest) {}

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

    /** For the sampler of a program that reads no block. */
    private final Texture noBlocks;

    /** @throws CompileException if masks cannot be drawn */
    MaskPainter(Quad quad, TexturePool pool) {
        this.quad = quad;
        this.pool = pool;
        program = new Program(
                "mask.frag",
                Resources.text(MaskPainter.class, "mask.vert"),
                Program.VERSION + "#define MOST_CORNERS " + MOST_CORNERS + "\n"
                        + Resources.text(MaskPainter.class, "mask.frag"));
        noBlocks = pool.lease(TextureFormat.BGRA, BLOCKS);
    }

    static boolean canDraw(List<Mask> masks) {
        return masks.stream()
                .allMatch(mask -> mask.corners().size() >= 3 && mask.corners().size() <= MOST_CORNERS);
    }

    /**
     * What the pixelated masks show. The picture keeps it, so all bands of a frame share it. Leaves any framebuffer bound.
     *
     * @param source equal while {@code picture} draws the same from a frame
     * @param picture draws the picture as a mapping says
     */
    Texture blocks(Shapes shapes, TilePicture keeper, Object source, Consumer<Mapping> picture) {
        if (!Mask.anyPixelated(shapes.masks)) {
            return noBlocks;
        }
        return keeper.blocks().of(source, () -> {
            Texture blocks = pool.lease(TextureFormat.BGRA, BLOCKS);
            Mapping shrunk = blank(blocks, Region.WHOLE);
            picture.accept(shrunk);
            // No block may be the mean of anything behind a solid mask.
            cover(shapes, false, GREY, SPREAD_TEXELS, shrunk);
            return blocks;
        });
    }

    /** Binds the mapping's framebuffer. */
    void draw(Shapes shapes, Texture blocks, Mapping mapping) {
        mapping.onto().bind();
        blocks.bind(0);
        cover(shapes, true, BLOCKS_AS_PAINT, SPREAD_TEXELS, mapping);
        cover(shapes, false, GREY, SPREAD_TEXELS, mapping);
    }

    /**
     * A copy of the RGB32 pixels of a part of a picture, with solid masks, that the display server may read. The shader
     * finds their pixels once, as {@link #draw} would. The picture keeps both. Leaves any framebuffer bound.
     */
    Pixels maskedCopy(Pixels pixels, Region part, Shapes shapes, TilePicture keeper, BufferPool buffers) {
        Size size = new Size(pixels.width(), pixels.height());
        int[] runs = keeper.maskedRuns().of(List.of(shapes, part, size), () -> {
            Texture drawn = pool.lease(TextureFormat.BGRA, size);
            try {
                draw(shapes, noBlocks, blank(drawn, part));
                return PixelRuns.read(drawn.framebuffer());
            } finally {
                drawn.discard();
            }
        });
        BufferPool.Buffer masked = keeper.maskedCopy().of(shapes, () -> {
            BufferPool.Buffer copy = buffers.lease(PixelFormat.RGB32, size.width(), size.height(), true);
            PixelRuns.copyAround(runs, GREY, pixels, copy.pixels());
            return copy;
        });
        return masked.pixels();
    }

    /** Leaves any framebuffer bound. The shapes are drawn once and kept. */
    Stencil stencil(Shapes shapes, Texture blocks, TilePicture keeper) {
        return new Stencil(keeper.stencil().of(shapes, () -> drawStencil(shapes)), blocks);
    }

    private Texture drawStencil(Shapes shapes) {
        Size size = new Size(
                Math.min(LONGEST_STENCIL, shapes.coarsest.width()),
                Math.min(LONGEST_STENCIL, shapes.coarsest.height()));
        Texture stencil = pool.lease(TextureFormat.RG8, size);
        Mapping whole = blank(stencil, Region.WHOLE);
        // The new texture is bound as it is made, and may not be both read and drawn into.
        noBlocks.bind(0);
        cover(shapes, true, STENCIL_PIXELATED, STENCIL_SPREAD_TEXELS, whole);
        cover(shapes, false, STENCIL_SOLID, STENCIL_SPREAD_TEXELS, whole);
        return stencil;
    }

    /** Binds the texture's framebuffer and makes it black, to stand for a part of the picture. */
    private static Mapping blank(Texture texture, Region part) {
        Mapping mapping = new Mapping(Projection.PLAIN, part, texture.framebuffer(), Rect.of(texture.size()));
        mapping.onto().bind();
        mapping.onto().clear(mapping.area(), 0);
        return mapping;
    }

    /** Paints either the pixelated masks or the solid ones. */
    private void cover(Shapes shapes, boolean pixelated, int paint, double spreadTexels, Mapping mapping) {
        Size coarsest = shapes.coarsest;
        float across = (float) (spreadTexels / coarsest.width() + SPREAD_PIXELS * mapping.pixelWidth());
        float down = (float) (spreadTexels / coarsest.height() + SPREAD_PIXELS * mapping.pixelHeight());
        program.use();
        glUniform2f(program.uniform("margin"), across, down);
        glUniform1i(program.uniform("pixelated"), paint == BLOCKS_AS_PAINT ? 1 : 0);
        setPaint(program, paint);
        for (Mask mask : shapes.masks) {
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
        noBlocks.close();
    }
}
