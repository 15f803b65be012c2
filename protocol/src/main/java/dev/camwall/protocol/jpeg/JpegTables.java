package dev.camwall.protocol.jpeg;

import io.netty.buffer.Unpooled;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The quantization and Huffman tables in force (T.81 B.2.4), one to a segment. */
final class JpegTables {
    private static final int MAX_ID = 3;
    private static final int WIDE = 0x10;
    private static final int CODE_LENGTHS = 16;

    /** T.81 tables K.3 to K.6, which RFC 2435 prescribes: luma DC and AC, then chroma DC and AC. */
    private static final List<MarkerSegment> STANDARD_HUFFMAN =
            Objects.requireNonNull(MarkerSegment.readAll(Unpooled.wrappedBuffer(HexFormat.of()
                    .parseHex("ffc4001f0000010501010101010100000000000000000102030405060708090a0b"
                            + "ffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114"
                            + "328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a4344"
                            + "45464748494a535455565758595a636465666768696a737475767778797a838485868788898a9293"
                            + "9495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7"
                            + "d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9fa"
                            + "ffc4001f0100030101010101010101010000000000000102030405060708090a0b"
                            + "ffc400b5110002010204040304070504040001027700010203110405213106124151076171132232"
                            + "8108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a43"
                            + "4445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a"
                            + "92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5"
                            + "d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9fa"))));

    private final Map<Integer, MarkerSegment> quantizers = new TreeMap<>();
    private final Map<Integer, MarkerSegment> huffman = new TreeMap<>();

    JpegTables() {
        useStandardHuffman();
    }

    void useStandardHuffman() {
        huffman.clear();
        STANDARD_HUFFMAN.forEach(table -> huffman.put((int) table.body[0], table));
    }

    void useQuantizers(List<byte[]> tables) {
        quantizers.clear();
        for (int id = 0; id < tables.size(); id++) {
            byte[] values = tables.get(id);
            int first = values.length > QuantizationTables.VALUES ? WIDE | id : id;
            ByteBuffer body =
                    ByteBuffer.allocate(1 + values.length).put((byte) first).put(values);
            quantizers.put(id, new MarkerSegment(MarkerSegment.QUANTIZATION, body.array()));
        }
    }

    /** Takes a segment of any number of tables. Returns whether it could be read. */
    boolean define(MarkerSegment segment) {
        boolean isHuffman = segment.marker == MarkerSegment.HUFFMAN;
        byte[] body = segment.body;
        int at = 0;
        while (at < body.length) {
            int first = body[at];
            int end =
                    at + 1 + (isHuffman ? huffmanBytes(body, at + 1) : QuantizationTables.VALUES << ((first >> 4) & 1));
            if ((first & ~(WIDE | MAX_ID)) != 0 || end > body.length) {
                return false;
            }
            MarkerSegment table = new MarkerSegment(segment.marker, Arrays.copyOfRange(body, at, end));
            (isHuffman ? huffman : quantizers).put(isHuffman ? first : first & MAX_ID, table);
            at = end;
        }
        return true;
    }

    private static int huffmanBytes(byte[] body, int start) {
        int bytes = CODE_LENGTHS;
        for (int at = start; at < Math.min(start + CODE_LENGTHS, body.length); at++) {
            bytes += Byte.toUnsignedInt(body[at]);
        }
        return bytes;
    }

    int quantizers() {
        return quantizers.size();
    }

    boolean anyWide() {
        return quantizers.values().stream().anyMatch(table -> (table.body[0] & WIDE) != 0);
    }

    void writeTo(ByteArrayOutputStream out) {
        quantizers.values().forEach(table -> table.writeTo(out));
        huffman.values().forEach(table -> table.writeTo(out));
    }
}
