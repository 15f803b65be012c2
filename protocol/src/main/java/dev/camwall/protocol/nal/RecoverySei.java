package dev.camwall.protocol.nal;

import java.nio.ByteBuffer;

/** The recovery point message, which is SEI type 6 in both codecs (H.264 D.1.8, H.265 D.2.8). */
final class RecoverySei {
    private static final int TYPE = 6;

    private RecoverySei() {}

    /** Reads the messages that follow an SEI's header. */
    static boolean isAmong(BitReader messages) {
        while (!messages.overrun()) {
            int type = number(messages);
            messages.skipBytes(number(messages));
            if (type == TYPE) {
                return !messages.overrun();
            }
        }
        return false;
    }

    private static int number(BitReader messages) {
        int sum = 0;
        int part;
        do {
            part = messages.bits(8);
            sum += part;
        } while (part == 0xFF);
        return sum;
    }

    /**
     * A whole NAL unit with its start code.
     *
     * @param code the first field's Exp-Golomb code number; below 2048, so that no byte needs escaping
     * @param flags how many bits follow it, all of which are left clear
     */
    static byte[] write(byte[] header, int code, int flags) {
        int bits = 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(code + 1)) - 1 + flags + 1;
        int size = (bits + 7) / 8;
        int payload = (((code + 1) << (flags + 1)) | 1) << (8 * size - bits);
        ByteBuffer out = ByteBuffer.allocate(StartCodes.LONG_BYTES + header.length + size + 3);
        out.putInt(1).put(header).put((byte) TYPE).put((byte) size);
        for (int left = size - 1; left >= 0; left--) {
            out.put((byte) (payload >> (8 * left)));
        }
        return out.put((byte) 0x80).array();
    }
}
