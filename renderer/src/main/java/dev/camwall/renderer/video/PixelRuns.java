package dev.camwall.renderer.video;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryUtil;

/** Notes which pixels a shader has painted, so that the CPU can paint the same ones again. A run is x, y and length. */
final class PixelRuns {
    private static final int RGB = 0xFFFFFF;

    private PixelRuns() {}

    /** Those of a texture that are not black. */
    static int[] read(Framebuffer drawn) {
        Size size = drawn.size();
        IntStream.Builder runs = IntStream.builder();
        IntBuffer pixels = MemoryUtil.memAllocInt(size.width() * size.height());
        try {
            drawn.read(Rect.of(size), MemoryUtil.memAddress(pixels));
            int[] row = new int[size.width()];
            for (int y = 0; y < size.height(); y++) {
                pixels.get(y * row.length, row);
                addRuns(row, y, runs);
            }
        } finally {
            MemoryUtil.memFree(pixels);
        }
        return runs.build().toArray();
    }

    private static void addRuns(int[] row, int y, IntStream.Builder runs) {
        int start = 0;
        for (int x = 0; x <= row.length; x++) {
            if (x == row.length || (row[x] & RGB) == 0) {
                if (x > start) {
                    runs.add(start).add(y).add(x - start);
                }
                start = x + 1;
            }
        }
    }

    /** Between RGB32 pictures of the size that the runs were read at. What lies under a run never reaches the copy. */
    static void copyAround(int[] runs, int rgb, Pixels from, Pixels to) {
        int[] paint = new int[to.width()];
        Arrays.fill(paint, ~RGB | rgb);
        int rowPixels = to.planes().get(0).strideBytes() / Integer.BYTES;
        IntBuffer painted = MemoryUtil.memIntBuffer(at(to, 0, 0), rowPixels * to.height());
        int run = 0;
        for (int y = 0; y < to.height(); y++) {
            int x = 0;
            for (; run < runs.length && runs[run + 1] == y; run += 3) {
                copy(from, to, y, x, runs[run]);
                painted.put(y * rowPixels + runs[run], paint, 0, runs[run + 2]);
                x = runs[run] + runs[run + 2];
            }
            copy(from, to, y, x, to.width());
        }
    }

    private static void copy(Pixels from, Pixels to, int y, int start, int end) {
        MemoryUtil.memCopy(at(from, start, y), at(to, start, y), (long) (end - start) * Integer.BYTES);
    }

    private static long at(Pixels picture, int x, int y) {
        Pixels.Plane plane = picture.planes().get(0);
        return plane.address() + (long) y * plane.strideBytes() + (long) x * Integer.BYTES;
    }
}
