package dev.camwall.protocol.nal;

import io.netty.buffer.ByteBuf;

/** Reads the fields of a NAL unit, leaving out emulation prevention bytes. Past the end it gives zeros. */
final class BitReader {
    private final ByteBuf bytes;
    private final int end;
    private int next;
    private int zeros;
    private int current;
    private int bitsLeft;
    private boolean overrun;

    BitReader(ByteBuf bytes, int start, int end) {
        this.bytes = bytes;
        this.next = start;
        this.end = end;
    }

    int bits(int count) {
        int value = 0;
        for (int i = 0; i < count; i++) {
            if (bitsLeft == 0) {
                load();
            }
            bitsLeft--;
            value = (value << 1) | ((current >> bitsLeft) & 1);
        }
        return value;
    }

    void skipBytes(int count) {
        for (int i = 0; i < count && !overrun; i++) {
            load();
        }
        bitsLeft = 0;
    }

    /** An Exp-Golomb number, or -1 if it is cut short or above the given value. */
    int golomb(int highest) {
        int length = 0;
        while (length < 16 && bits(1) == 0) {
            length++;
        }
        int value = (1 << length) - 1 + bits(length);
        return overrun || value > highest ? -1 : value;
    }

    boolean overrun() {
        return overrun;
    }

    private void load() {
        if (zeros >= 2 && next < end && bytes.getByte(next) == 3) {
            next++;
            zeros = 0;
        }
        overrun = next >= end;
        current = overrun ? 0 : bytes.getUnsignedByte(next++);
        zeros = current == 0 ? zeros + 1 : 0;
        bitsLeft = 8;
    }
}
