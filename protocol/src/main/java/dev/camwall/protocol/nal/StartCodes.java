package dev.camwall.protocol.nal;

import io.netty.buffer.ByteBuf;

/** Finds the 00 00 01 that comes before each NAL unit in Annex B form, and each MPEG header. */
public final class StartCodes {
    public static final int SHORT_BYTES = 3;
    static final int LONG_BYTES = 4;

    private StartCodes() {}

    /** The index of the first start code in a range, or the range's end. Every byte of video passes through here. */
    public static int find(ByteBuf bytes, int start, int end) {
        int from = start + 2;
        while (from < end) {
            // Netty searches eight bytes at a time, and about one compressed byte in 256 is a 1.
            int one = bytes.indexOf(from, end, (byte) 1);
            if (one < 0) {
                break;
            }
            if (bytes.getShort(one - 2) == 0) {
                return one - 2;
            }
            from = one + SHORT_BYTES;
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
