package dev.camwall.protocol.testing;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Made-up NAL units in hexadecimal, and the packets that carry them. */
public final class Bytes {
    public static final String SPS = "6742001e95a8";
    public static final String PPS = "68ce3c80";
    public static final String IDR = "6588a1a2";
    public static final String SLICE = "419ab1b2";
    public static final int SOURCE = 0x1234;

    private Bytes() {}

    public static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }

    public static String annexB(String... nals) {
        return "00000001" + String.join("00000001", nals);
    }

    public static byte[] join(List<byte[]> parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        parts.forEach(out::writeBytes);
        return out.toByteArray();
    }

    public static byte[] rtp(int source, int type, int sequence, int time, boolean marker, String payload) {
        byte[] body = hex(payload);
        return ByteBuffer.allocate(12 + body.length)
                .put((byte) 0x80)
                .put((byte) (marker ? 0x80 | type : type))
                .putShort((short) sequence)
                .putInt(time)
                .putInt(source)
                .put(body)
                .array();
    }

    /** An H.264 NAL unit as FU-A payloads. */
    public static List<String> fragments(String nal, int bytesEach) {
        int header = Integer.parseInt(nal.substring(0, 2), 16);
        List<String> payloads = new ArrayList<>();
        for (int at = 2; at < nal.length(); at += 2 * bytesEach) {
            int end = Math.min(nal.length(), at + 2 * bytesEach);
            int flags = (at == 2 ? 0x80 : 0) | (end == nal.length() ? 0x40 : 0);
            payloads.add("%02x%02x".formatted((header & 0xE0) | 28, flags | (header & 31)) + nal.substring(at, end));
        }
        return payloads;
    }
}
