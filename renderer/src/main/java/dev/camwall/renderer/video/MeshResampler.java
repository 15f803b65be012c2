package dev.camwall.renderer.video;

import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.camwall.media.picture.Pixels;

/**
 * Takes an RGB32 picture of at least two by two through a mesh, filtering as dewarp.glsl does. It borrows the pixels.
 *
 * <p>Places are in texels with 16 bits of fraction. Colours are worked on four channels at once, in 16 bits of a long
 * each: blue, red, green and one unused.
 */
final class MeshResampler {
    private static final int ONE = 1 << 16;
    private static final int MOST_TAPS = 16;

    /** Further apart than the shader's, since here each one counts. Every texel still has a part in some tap. */
    private static final double TEXELS_FOR_A_TAP = 1.8;

    private static final long LOW_BYTES = 0x00FF00FF00FF00FFL;
    private static final long HALVES = 0x0080008000800080L;
    private static final long LOW_HALF = 0xFFFFFFFFL;
    private static final int OPAQUE = 0xFF000000;

    private final long source;
    private final long stride;
    private final int width;
    private final int height;
    private final int lastU;
    private final int lastV;

    /** For each pixel of a run, the sum of its taps so far. All zero between runs. */
    private final long[] sums = new long[WarpMesh.LARGEST_CELL];

    // Of the cell at hand: the way to the next pixel down, and the taps along each side of a pixel.
    private int downU;
    private int downV;
    private int tapsAcross;
    private int tapsDown;

    MeshResampler(Pixels pixels) {
        source = pixels.planes().get(0).address();
        stride = pixels.planes().get(0).strideBytes();
        width = pixels.width();
        height = pixels.height();
        lastU = (width - 1) * ONE - 1;
        lastV = (height - 1) * ONE - 1;
    }

    /** Writes these rows of an RGB32 picture of the mesh's size, with no padding. */
    void fill(WarpMesh mesh, int firstRow, int endRow, long output) {
        for (int row = firstRow / mesh.cell; row * mesh.cell < endRow; row++) {
            for (int column = 0; column < mesh.columns - 1; column++) {
                fillCell(mesh, row * mesh.columns + column, firstRow, endRow, output);
            }
        }
    }

    private void fillCell(WarpMesh mesh, int corner, int firstRow, int endRow, long output) {
        int below = corner + mesh.columns;
        float perPixel = 1f / mesh.cell;
        float wide = width * perPixel;
        float high = height * perPixel;
        downU = (int) ((mesh.x[below] - mesh.x[corner]) * wide * ONE);
        downV = (int) ((mesh.y[below] - mesh.y[corner]) * high * ONE);
        tapsDown = taps((float) downU / ONE, (float) downV / ONE);
        tapsAcross = taps((mesh.x[corner + 1] - mesh.x[corner]) * wide, (mesh.y[corner + 1] - mesh.y[corner]) * high);
        int left = mesh.left(corner);
        int top = mesh.top(corner);
        int count = Math.min(mesh.cell, mesh.size.width() - left);
        for (int row = Math.max(0, firstRow - top); row < Math.min(mesh.cell, endRow - top); row++) {
            float down = (row + 0.5f) * perPixel;
            float x = between(mesh.x, corner, below, down);
            float y = between(mesh.y, corner, below, down);
            float inside = between(mesh.inside, corner, below, down);
            int acrossU = (int) ((between(mesh.x, corner + 1, below + 1, down) - x) * wide * ONE);
            int acrossV = (int) ((between(mesh.y, corner + 1, below + 1, down) - y) * high * ONE);
            float deeper = (between(mesh.inside, corner + 1, below + 1, down) - inside) * perPixel;
            long at = output + Integer.BYTES * ((long) (top + row) * mesh.size.width() + left);
            fillRun(
                    at,
                    count,
                    (int) ((x * width - 0.5f) * ONE) + acrossU / 2,
                    (int) ((y * height - 0.5f) * ONE) + acrossV / 2,
                    acrossU,
                    acrossV,
                    (int) ((inside + deeper / 2 + 0.5f) * ONE),
                    (int) (deeper * ONE));
        }
    }

    private static float between(float[] values, int from, int to, float share) {
        return values[from] + (values[to] - values[from]) * share;
    }

    private static int taps(float across, float down) {
        double texels = Math.sqrt(across * across + down * down);
        return Math.min(MOST_TAPS, 1 + (int) (texels / TEXELS_FOR_A_TAP));
    }

    /** {@code cover} is the share of the first pixel that is inside the view, before it is held between 0 and 1. */
    private void fillRun(long at, int count, int u, int v, int acrossU, int acrossV, int cover, int coverStep) {
        int tapU = acrossU / tapsAcross;
        int tapV = acrossV / tapsAcross;
        int lineU = downU / tapsDown;
        int lineV = downV / tapsDown;
        int firstU = u + (tapU - acrossU + lineU - downU) / 2;
        int firstV = v + (tapV - acrossV + lineV - downV) / 2;
        for (int line = 0; line < tapsDown; line++) {
            for (int tap = 0; tap < tapsAcross; tap++) {
                addTaps(
                        count,
                        firstU + line * lineU + tap * tapU,
                        firstV + line * lineV + tap * tapV,
                        acrossU,
                        acrossV);
            }
        }
        write(at, count, tapsAcross * tapsDown, cover, coverStep);
    }

    /** One bilinear tap for each pixel. It is all in one loop, as the quick compiler that we run on inlines little. */
    private void addTaps(int count, int firstU, int firstV, int acrossU, int acrossV) {
        long[] into = sums;
        for (int i = 0, nextU = firstU, nextV = firstV; i < count; i++, nextU += acrossU, nextV += acrossV) {
            int u = nextU;
            int v = nextV;
            if ((u | v | (lastU - u) | (lastV - v)) < 0) {
                u = Math.max(0, Math.min(lastU, u));
                v = Math.max(0, Math.min(lastV, v));
            }
            // Each read takes two pixels side by side.
            long at = source + (v >> 16) * stride + ((long) (u >> 16) << 2);
            long upper = memGetLong(at);
            long lower = memGetLong(at + stride);
            int down = ((v & 0xFFFF) + 128) >> 8;
            long even = mix(upper & LOW_BYTES, lower & LOW_BYTES, down);
            long odd = mix(upper >>> 8 & LOW_BYTES, lower >>> 8 & LOW_BYTES, down);
            into[i] += mix((even & LOW_HALF) | odd << 32, even >>> 32 | (odd & ~LOW_HALF), ((u & 0xFFFF) + 128) >> 8);
        }
    }

    private void write(long first, int count, int taps, int firstCover, int coverStep) {
        int share = ONE / taps;
        long at = first;
        for (int i = 0, cover = firstCover; i < count; i++, cover += coverStep, at += Integer.BYTES) {
            long sum = sums[i];
            sums[i] = 0;
            int weight = cover >= ONE ? share : Math.max(0, cover) / taps;
            int rgb = weight == ONE
                    ? (int) (sum | sum >>> 24)
                    : weighed(sum, weight) | weighed(sum >>> 16, weight) << 16 | weighed(sum >>> 32, weight) << 8;
            memPutInt(at, OPAQUE | rgb);
        }
    }

    private static int weighed(long channel, int weight) {
        return (((int) channel & 0xFFFF) * weight + ONE / 2) >>> 16;
    }

    private static long mix(long from, long to, int of256) {
        return ((from << 8) + (to - from) * of256 + HALVES) >>> 8 & LOW_BYTES;
    }
}
