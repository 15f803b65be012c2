package dev.camwall.protocol.av1;

import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/**
 * The front of a sequence header OBU (AV1 5.5).
 *
 * @param onlyKeyFrames the reduced still picture header, under which a frame does not say its type
 */
record SequenceHeader(boolean onlyKeyFrames, PictureSize largest) {
    /** Null if it is cut short. */
    static @Nullable SequenceHeader parse(ByteBuf body) {
        Bits bits = new Bits(body);
        bits.skip(4); // profile, still picture
        boolean reduced = bits.flag();
        if (reduced) {
            bits.skip(5); // level
        } else {
            skipOperatingPoints(bits, bits.flag() ? skipTiming(bits) : 0);
        }
        int widthBits = bits.read(4) + 1;
        int heightBits = bits.read(4) + 1;
        PictureSize largest = new PictureSize(bits.read(widthBits) + 1L, bits.read(heightBits) + 1L);
        return bits.overrun() ? null : new SequenceHeader(reduced, largest);
    }

    /** Returns the bits in a buffer delay, or 0 when there is no decoder model. */
    private static int skipTiming(Bits bits) {
        bits.skip(64); // tick, time scale
        if (bits.flag()) {
            int zeros = 0;
            while (!bits.flag() && !bits.overrun()) {
                zeros++;
            }
            bits.skip(zeros < 32 ? zeros : 0); // ticks in a picture
        }
        if (!bits.flag()) {
            return 0;
        }
        int delayBits = bits.read(5) + 1;
        bits.skip(42); // decoding tick, two more lengths
        return delayBits;
    }

    private static void skipOperatingPoints(Bits bits, int delayBits) {
        boolean displayDelays = bits.flag();
        for (int left = bits.read(5); left >= 0; left--) {
            bits.skip(12); // layers
            if (bits.read(5) > 7) {
                bits.skip(1); // tier
            }
            if (delayBits > 0 && bits.flag()) {
                bits.skip(2 * delayBits + 1);
            }
            if (displayDelays && bits.flag()) {
                bits.skip(4);
            }
        }
    }

    /** Past the end it gives zeros. */
    private static final class Bits {
        private final ByteBuf bytes;
        private int position;

        Bits(ByteBuf bytes) {
            this.bytes = bytes;
        }

        boolean flag() {
            int at = position++;
            return !overrun() && (bytes.getByte(at / 8) & (0x80 >> (at % 8))) != 0;
        }

        int read(int count) {
            int value = 0;
            for (int i = 0; i < count; i++) {
                value = (value << 1) | (flag() ? 1 : 0);
            }
            return value;
        }

        void skip(int count) {
            position += count;
        }

        boolean overrun() {
            return position > 8 * bytes.writerIndex();
        }
    }
}
