package dev.camwall.renderer.screen;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.Ground;
import dev.camwall.renderer.site.ReadyGround;
import dev.camwall.renderer.site.content.Bounds;
import dev.camwall.renderer.site.content.Cloud;
import dev.camwall.renderer.site.content.Image;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.content.Model;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryUtil;

/** Small grounds, made in memory. Colours are 0xRRGGBB. */
final class Sites {
    private static final GroundFile FILE = new GroundFile(Path.of("floor.glb"), 1, 40, GroundFile.Up.AUTO);

    /** Every site here is 40 by 20 metres, and at most 4 high. */
    private static final Bounds BOX = new Bounds(0, 0, 0, 40, 20, 4);

    private Sites() {}

    /** A level rectangle. */
    record Slab(float left, float bottom, float right, float top, float z, int rgb) {}

    static Ground floor() {
        return slabs(new Slab(0, 0, 40, 20, 0, 0x404040));
    }

    /** Drawn in this order. */
    static Ground slabs(Slab... slabs) {
        List<Mesh> meshes =
                Stream.of(slabs).map(slab -> mesh(slab, Mesh.NO_TEXTURE, true)).toList();
        return ReadyGround.of(FILE, new Model(BOX, meshes, List.of(), List.of()));
    }

    /** Its colours come from x and y in pixels, as 0xAARRGGBB. */
    static Ground plan(int width, int height, IntBinaryOperator argb) {
        return textured(width, height, argb, false);
    }

    /** Like a plan, but lit as a model's faces are. */
    static Ground texturedModel(int width, int height, IntBinaryOperator argb) {
        return textured(width, height, argb, true);
    }

    private static Ground textured(int width, int height, IntBinaryOperator argb, boolean lit) {
        ByteBuffer pixels = MemoryUtil.memAlloc(4 * width * height);
        for (int i = 0; i < width * height; i++) {
            putColor(pixels, argb.applyAsInt(i % width, i / width));
        }
        List<Mesh> sheet = List.of(mesh(new Slab(0, 0, 40, 20, 0, 0xFFFFFF), 0, lit));
        return ReadyGround.of(FILE, new Model(BOX, sheet, List.of(), List.of(new Image(width, height, pixels.flip()))));
    }

    /** Spread evenly over the floor, the bottom half of the plan first and in one colour, then the top in another. */
    static Ground cloud(int rows, int bottomRgb, int topRgb) {
        int columns = 2 * rows;
        ByteBuffer points = MemoryUtil.memAlloc(rows * columns * Cloud.POINT_BYTES);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                points.putFloat(40f * column / columns)
                        .putFloat(20f * row / rows)
                        .putFloat(0);
                putColor(points, 0xFF000000 | (row < rows / 2 ? bottomRgb : topRgb));
            }
        }
        return ReadyGround.of(FILE, new Model(BOX, List.of(), List.of(new Cloud(points.flip())), List.of()));
    }

    private static Mesh mesh(Slab slab, int texture, boolean lit) {
        ByteBuffer vertices = MemoryUtil.memAlloc(4 * Mesh.VERTEX_BYTES);
        for (int corner = 0; corner < 4; corner++) {
            boolean left = corner % 2 == 0;
            boolean top = corner < 2;
            vertices.putFloat(left ? slab.left : slab.right)
                    .putFloat(top ? slab.top : slab.bottom)
                    .putFloat(slab.z);
            vertices.putFloat(0).putFloat(0).putFloat(1);
            vertices.putFloat(left ? 0 : 1).putFloat(top ? 0 : 1);
            putColor(vertices, 0xFF000000 | slab.rgb);
        }
        ByteBuffer indices = MemoryUtil.memAlloc(6 * Integer.BYTES);
        IntStream.of(0, 1, 2, 1, 2, 3).forEach(indices::putInt);
        return new Mesh(vertices.flip(), indices.flip(), texture, lit);
    }

    private static void putColor(ByteBuffer into, int argb) {
        into.put((byte) (argb >> 16)).put((byte) (argb >> 8)).put((byte) argb).put((byte) (argb >> 24));
    }
}
