package dev.camwall.protocol.av1;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** An OBU in hexadecimal. The header, with any extension, is as it would be with no size field. */
record Obu(String header, String body) {
    static final int SEQUENCE_HEADER = 1;
    static final int DELIMITER = 2;
    static final int TILE_GROUP = 4;

    /** Splits a stream of OBUs with size fields at its delimiters. */
    static List<List<Obu>> temporalUnits(byte[] stream) {
        List<List<Obu>> units = new ArrayList<>();
        ByteBuffer bytes = ByteBuffer.wrap(stream);
        while (bytes.hasRemaining()) {
            int first = bytes.get();
            assertThat(first & 2).as("has a size").isNotZero();
            String header = "%02x".formatted(first & ~2) + ((first & 4) == 0 ? "" : "%02x".formatted(bytes.get()));
            int size = 0;
            for (int shift = 0, next = -1; next < 0; shift += 7) {
                next = bytes.get();
                size |= (next & 0x7F) << shift;
            }
            byte[] body = new byte[size];
            bytes.get(body);
            if (first >> 3 == DELIMITER) {
                units.add(new ArrayList<>());
            }
            units.get(units.size() - 1).add(new Obu(header, HexFormat.of().formatHex(body)));
        }
        return units;
    }

    static String leb128(int value) {
        return value < 128 ? "%02x".formatted(value) : "%02x".formatted(0x80 | (value & 0x7F)) + leb128(value >> 7);
    }

    int type() {
        return Integer.parseInt(header, 0, 2, 16) >> 3;
    }

    String element(boolean sized) {
        return !sized
                ? header + body
                : "%02x".formatted(Integer.parseInt(header, 0, 2, 16) | 2)
                        + header.substring(2)
                        + leb128(body.length() / 2)
                        + body;
    }
}
