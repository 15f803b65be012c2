package dev.camwall.simulator.stream;

import dev.camwall.simulator.clip.Codec;
import java.nio.ByteBuffer;
import java.util.List;

/** Well-formed sequence parameter sets that declare 16384x16384. */
public final class HugePicture {
    private static final int SIDE = 16_384;

    private HugePicture() {}

    /** The same units, with each SPS replaced. */
    public static List<ByteBuffer> declareIn(List<ByteBuffer> units, Codec codec) {
        return units.stream()
                .map(unit -> codec.isSequenceParameterSet(unit) ? pack(codec == Codec.H264 ? h264() : h265()) : unit)
                .toList();
    }

    /** H.264 7.3.2.1.1: Constrained Baseline, level 6.2, whole frames, no cropping and no VUI. */
    private static String h264() {
        return fixed(0x6742c03eL, 32) + golomb(0, 0, 2, 1) + "0" + golomb(SIDE / 16 - 1, SIDE / 16 - 1) + "1100";
    }

    /** H.265 7.3.2.2: Main, level 6.2, 8-bit 4:2:0, with every optional tool off. */
    private static String h265() {
        String profile = fixed(0x0160000000L, 40) + fixed(0x900000000000baL, 56);
        String format = golomb(0, 1, SIDE, SIDE) + "0" + golomb(0, 0, 4) + "1" + golomb(1, 0, 0);
        return fixed(0x420101, 24) + profile + format + golomb(0, 3, 0, 3, 0, 0) + "0000" + golomb(0) + "00000";
    }

    private static String fixed(long value, int bits) {
        return Long.toBinaryString(1L << bits | value).substring(1);
    }

    private static String golomb(int... values) {
        StringBuilder bits = new StringBuilder();
        for (int value : values) {
            String code = Integer.toBinaryString(value + 1);
            bits.append("0".repeat(code.length() - 1)).append(code);
        }
        return bits.toString();
    }

    /** Adds the stop bit and the emulation prevention bytes. */
    private static ByteBuffer pack(String fields) {
        String bits = fields + "10000000";
        ByteBuffer unit = ByteBuffer.allocate(bits.length() / 4);
        int zeros = 0;
        for (int at = 0; at + 8 <= bits.length(); at += 8) {
            int value = Integer.parseInt(bits, at, at + 8, 2);
            if (zeros == 2 && value <= 3) {
                unit.put((byte) 3);
                zeros = 0;
            }
            unit.put((byte) value);
            zeros = value == 0 ? zeros + 1 : 0;
        }
        return unit.flip();
    }
}
