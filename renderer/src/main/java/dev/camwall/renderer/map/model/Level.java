package dev.camwall.renderer.map.model;

import org.lwjgl.system.MemoryUtil;

/** One size of an RGBA image, in native memory that it borrows. */
record Level(int width, int height, long address) {
    static final int TEXEL_BYTES = 4;

    private static final int EVERY_OTHER_BYTE = 0x00ff00ff;
    private static final int HALVES = 0x00020002;

    static int half(int side) {
        return Math.max(1, side / 2);
    }

    long rowBytes() {
        return (long) width * TEXEL_BYTES;
    }

    long row(int y) {
        return address + Math.min(y, height - 1) * rowBytes();
    }

    boolean isLast() {
        return width == 1 && height == 1;
    }

    /** Fills a row with the averages of the level before, which is twice as large. */
    void shrinkRow(int y, Level larger) {
        long upper = larger.row(2 * y);
        long lower = larger.row(2 * y + 1);
        long target = row(y);
        int beside = larger.width > 1 ? TEXEL_BYTES : 0;
        for (long at = 0; at < rowBytes(); at += TEXEL_BYTES) {
            int mean = average(
                    MemoryUtil.memGetInt(upper + 2 * at),
                    MemoryUtil.memGetInt(upper + 2 * at + beside),
                    MemoryUtil.memGetInt(lower + 2 * at),
                    MemoryUtil.memGetInt(lower + 2 * at + beside));
            MemoryUtil.memPutInt(target + at, mean);
        }
    }

    private static int average(int a, int b, int c, int d) {
        return (a & b & c & d) >>> 24 == 255
                ? alternateMeans(a, b, c, d) | alternateMeans(a >>> 8, b >>> 8, c >>> 8, d >>> 8) << 8
                : weighted(a, b, c, d);
    }

    /** Two channels at a time. */
    private static int alternateMeans(int a, int b, int c, int d) {
        int sums = (a & EVERY_OTHER_BYTE) + (b & EVERY_OTHER_BYTE) + (c & EVERY_OTHER_BYTE) + (d & EVERY_OTHER_BYTE);
        return (sums + HALVES) >>> 2 & EVERY_OTHER_BYTE;
    }

    /** The colour of a clear texel means nothing, and must not tint its neighbours. */
    private static int weighted(int a, int b, int c, int d) {
        int alphas = (a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24);
        int mean = ((alphas + 2) / 4) << 24;
        for (int shift = 0; shift < 24 && alphas > 0; shift += 8) {
            mean |= ((ink(a, shift) + ink(b, shift) + ink(c, shift) + ink(d, shift)) / alphas) << shift;
        }
        return mean;
    }

    private static int ink(int texel, int shift) {
        return (texel >>> shift & 255) * (texel >>> 24);
    }
}
