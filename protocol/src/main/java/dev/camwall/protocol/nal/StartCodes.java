package dev.camwall.protocol.nal;

import io.netty.buffer.ByteBuf;

/** Finds the 00 00 01 that comes before each NAL unit in Annex B form, and each MPEG header. */
public final class StartCodes {
    public static final int SHORT_BYTES = 3;
    static final int LONG_BYTES = 4;
    static final int CHUNK_BYTES = 2048;

    /** Java's quick compiler does not inline a ByteBuf's reads, so searching a copy is faster than Netty's search. */
    private static final ThreadLocal<byte[]> CHUNK = ThreadLocal.withInitial(() -> new byte[CHUNK_BYTES]);

    private StartCodes() {}

    /** The index of the first start code in a range, or the range's end. Every byte of video passes through here. */
    public static int find(ByteBuf bytes, int start, int end) {
        byte[] chunk = CHUNK.get();
        // Chunks overlap, so that each code lies whole in one.
        for (int from = start; end - from >= SHORT_BYTES; from += CHUNK_BYTES - 2) {
            int length = Math.min(CHUNK_BYTES, end - from);
            bytes.getBytes(from, chunk, 0, length);
            // Only after a zero can one of the next two bytes end a code.
            int last = 2;
            while (last < length) {
                byte value = chunk[last];
                if ((value & ~1) != 0) {
                    last += SHORT_BYTES;
                } else if (value == 0) {
                    last++;
                } else if (chunk[last - 1] == 0 && chunk[last - 2] == 0) {
                    return from + last - 2;
                } else {
                    last += SHORT_BYTES;
                }
            }
        }
        return end;
    }

    /** The end of a NAL unit without the zeros after it, which are padding or part of a long start code. */
    static int trimZeros(ByteBuf bytes, int start, int end) {
        int trimmed = end;
        while (trimmed > start && bytes.getByte(trimmed - 1) == 0) {
            trimmed--;
        }
        return trimmed;
    }
}
