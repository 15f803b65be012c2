package dev.camwall.client.picture;

import java.io.ByteArrayOutputStream;

/** H.264 of 64x64 whose every field is a picture (PAFF), which no encoder at hand writes. Its macroblocks are raw. */
final class FieldCoded {
    private static final int MACROBLOCKS_IN_FIELD = 8;

    private final StringBuilder bits = new StringBuilder();

    private FieldCoded() {}

    /** Field number 0 is the key frame's first. The whole field has one level of luma. */
    static byte[] field(int number, boolean bottom, int luma) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        if (number == 0) {
            // Main profile, four bits of frame_num, six of picture order, one reference, 4 by 2 pairs of macroblocks.
            new FieldCoded()
                    .fixed(24, 0x4D001E)
                    .golomb(0, 0, 0, 2, 1)
                    .fixed(1, 0)
                    .golomb(3, 1)
                    .fixed(5, 0b00100)
                    .end(0x67, out);
            new FieldCoded()
                    .golomb(0, 0)
                    .fixed(2, 0)
                    .golomb(0, 0, 0)
                    .fixed(3, 0)
                    .golomb(0, 0, 0)
                    .fixed(3, 0)
                    .end(0x68, out);
        }
        FieldCoded slice =
                new FieldCoded().golomb(0, 7, 0).fixed(4, number / 2 % 16).fixed(2, bottom ? 3 : 2);
        if (number == 0) {
            slice.golomb(0);
        }
        slice.fixed(6, number % 64).fixed(number == 0 ? 2 : 1, 0).golomb(0);
        for (int block = 0; block < MACROBLOCKS_IN_FIELD; block++) {
            slice.golomb(25).align();
            for (int sample = 0; sample < 384; sample++) {
                slice.fixed(8, sample < 256 ? luma : 128);
            }
        }
        slice.end(number == 0 ? 0x65 : 0x61, out);
        return out.toByteArray();
    }

    private FieldCoded fixed(int count, int value) {
        bits.append(Integer.toBinaryString(1 << count | value).substring(1));
        return this;
    }

    private FieldCoded golomb(int... values) {
        for (int value : values) {
            String code = Integer.toBinaryString(value + 1);
            bits.append("0".repeat(code.length() - 1)).append(code);
        }
        return this;
    }

    private void align() {
        bits.append("0".repeat(Math.floorMod(-bits.length(), 8)));
    }

    /** No two of the bytes in a row are zero, so none needs escaping. */
    private void end(int header, ByteArrayOutputStream out) {
        fixed(1, 1).align();
        out.writeBytes(new byte[] {0, 0, 0, 1, (byte) header});
        for (int at = 0; at < bits.length(); at += 8) {
            out.write(Integer.parseInt(bits, at, at + 8, 2));
        }
    }
}
