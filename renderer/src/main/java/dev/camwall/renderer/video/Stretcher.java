package dev.camwall.renderer.video;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;

/**
 * Fills a tile that has just changed its size from the picture of its old size, until the worker has scaled a new one.
 * It takes the nearest pixel. For a blit that scales, Mesa's software driver compiles a shader and wakes its
 * rasteriser, which holds up the screen for longer than a frame. Render thread only.
 */
final class Stretcher {
    private Stretcher() {}

    /** The framebuffer is bound, and is so again on return. */
    static void draw(Texture picture, Framebuffer onto, Rect area, TexturePool pool) {
        Size from = picture.size();
        Size to = area.size();
        int count = from.width() * from.height();
        IntBuffer both = MemoryUtil.memAllocInt(count + to.width() * to.height());
        try (Texture stretched = pool.lease(TextureFormat.BGRA, to)) {
            IntBuffer output = both.slice(count, to.width() * to.height());
            picture.framebuffer().read(Rect.of(from), MemoryUtil.memAddress(both));
            stretch(both, from, output, to);
            stretched.write(Rect.of(to), MemoryUtil.memAddress(output), stretched.rowBytes());
            Framebuffer source = stretched.framebuffer();
            onto.bind();
            onto.blit(source, area);
        } finally {
            MemoryUtil.memFree(both);
        }
    }

    private static void stretch(IntBuffer input, Size from, IntBuffer output, Size to) {
        int[] columns = new int[to.width()];
        for (int x = 0; x < columns.length; x++) {
            columns[x] = nearest(x, to.width(), from.width());
        }
        int[] read = new int[from.width()];
        int[] written = new int[to.width()];
        for (int y = 0; y < to.height(); y++) {
            input.get(nearest(y, to.height(), from.height()) * from.width(), read);
            pick(read, columns, written);
            output.put(y * to.width(), written);
        }
    }

    private static void pick(int[] row, int[] columns, int[] into) {
        for (int x = 0; x < into.length; x++) {
            into[x] = row[columns[x]];
        }
    }

    /** The one of {@code among} pixels that lies under the middle of this one of {@code of}. */
    private static int nearest(int pixel, int of, int among) {
        return (int) ((2L * pixel + 1) * among / (2L * of));
    }
}
