package dev.camwall.protocol.jpeg;

import io.netty.buffer.ByteBuf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** The tables that a picture's Q value stands for (RFC 2435 3.1.8 and 4.2), each of 64 values in zigzag order. */
final class QuantizationTables {
    static final int VALUES = 64;

    private static final int FIRST_SENT = 128;
    private static final int SENT_EVERY_TIME = 255;
    private static final int COMPONENTS = 3;

    /** T.81 tables K.1 and K.2. */
    private static final byte[] LUMA = HexFormat.of()
            .parseHex("100b0c0e0c0a100e0d0e1211101318281a181616183123251d283a333d3c3933"
                    + "383740485c4e404457453738506d51575f626768673e4d71797064785c656763");

    private static final byte[] CHROMA = HexFormat.of().parseHex("1112121815182f1a1a2f63423842" + "63".repeat(50));

    private final Map<Integer, List<byte[]>> byQuality = new HashMap<>();

    /** Reads past the tables of a first fragment, if it has any. Empty when they are cut short or were never sent. */
    List<byte[]> read(int quality, ByteBuf payload) {
        if (quality < FIRST_SENT) {
            return byQuality.computeIfAbsent(quality, absent -> List.of(scale(LUMA, quality), scale(CHROMA, quality)));
        }
        if (payload.readableBytes() < 4) {
            return List.of();
        }
        int wideTables = payload.skipBytes(1).readUnsignedByte();
        int length = payload.readUnsignedShort();
        if (length == 0) {
            return byQuality.getOrDefault(quality, List.of());
        }
        if (length > payload.readableBytes()) {
            return List.of();
        }
        List<byte[]> tables = split(payload.readSlice(length), wideTables);
        if (quality != SENT_EVERY_TIME) {
            byQuality.put(quality, tables);
        }
        return tables;
    }

    /** Senders give one table, two or three, whatever the type calls for. */
    private static List<byte[]> split(ByteBuf sent, int wideTables) {
        List<byte[]> tables = new ArrayList<>();
        for (int i = 0; i < COMPONENTS; i++) {
            byte[] table = new byte[VALUES << ((wideTables >> i) & 1)];
            if (sent.readableBytes() < table.length) {
                break;
            }
            sent.readBytes(table);
            tables.add(table);
        }
        return tables;
    }

    private static byte[] scale(byte[] base, int quality) {
        int bounded = Math.max(1, Math.min(quality, 99));
        int percent = bounded < 50 ? 5000 / bounded : 200 - 2 * bounded;
        byte[] table = new byte[VALUES];
        for (int i = 0; i < VALUES; i++) {
            table[i] = (byte) Math.max(1, Math.min((base[i] * percent + 50) / 100, 255));
        }
        return table;
    }
}
