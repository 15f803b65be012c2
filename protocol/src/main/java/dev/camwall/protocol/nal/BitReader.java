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
    private boolean outOfRange;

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
        int value = upTo(highest);
        return failed() ? -1 : value;
    }

    /** An Exp-Golomb number. One above the given value makes the reader fail, after which all numbers are 0. */
    int upTo(int highest) {
        long value = unsigned();
        outOfRange |= value > highest;
        return outOfRange ? 0 : (int) value;
    }

    long unsigned() {
        int length = 0;
        while (!failed() && !flag()) {
            outOfRange = ++length == Integer.SIZE;
        }
        long value = (1L << length) - 1 + bits(length);
        return failed() ? 0 : value;
    }

    long signed() {
        long code = unsigned();
        return code % 2 == 1 ? (code + 1) / 2 : -code / 2;
    }

    /** Skips Exp-Golomb numbers, signed or not. */
    void skipNumbers(int count) {
        for (int i = 0; i < count; i++) {
            unsigned();
        }
    }

    boolean flag() {
        return bits(1) == 1;
    }

    boolean failed() {
        return overrun || outOfRange;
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
