package dev.camwall.protocol.rtp;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.ByteBuf;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Compound control packets (RFC 3550 6). */
final class Rtcp {
    private static final int SENDER_REPORT = 200;
    private static final int RECEIVER_REPORT = 201;
    private static final int SOURCE_DESCRIPTION = 202;
    private static final int SENDER_INFO_END = 28;
    private static final int CNAME = 1;
    private static final int DESCRIPTION_BYTES = 20;

    private Rtcp() {}

    /** Takes the sender's own reports from as much as parses, and ignores the rest. */
    static void read(ByteBuf bytes, int index, int length, long arrivalNanos, SenderStats sender) {
        int at = index;
        while (at + SENDER_INFO_END <= index + length && bytes.getUnsignedByte(at) >> 6 == 2) {
            if (bytes.getUnsignedByte(at + 1) == SENDER_REPORT && bytes.getInt(at + 4) == sender.source()) {
                sender.onSenderReport(bytes.getInt(at + 10), arrivalNanos);
            }
            at += 4 + 4 * bytes.getUnsignedShort(at + 2);
        }
    }

    /** A receiver report, then the name that every compound packet must carry. */
    static byte[] receiverReport(int ownSource, @Nullable SenderStats sender, long nowNanos) {
        int blocks = sender == null ? 0 : 1;
        int reportBytes = 8 + blocks * SenderStats.REPORT_BLOCK_BYTES;
        ByteBuffer out = ByteBuffer.allocate(reportBytes + DESCRIPTION_BYTES);
        writeHeader(out, blocks, RECEIVER_REPORT, reportBytes, ownSource);
        if (sender != null) {
            sender.writeReportBlock(out, nowNanos);
        }
        writeHeader(out, 1, SOURCE_DESCRIPTION, DESCRIPTION_BYTES, ownSource);
        byte[] name = HexFormat.of().toHexDigits(ownSource).getBytes(US_ASCII);
        // The two zeros that remain end the list of items and fill the word.
        return out.put((byte) CNAME).put((byte) name.length).put(name).array();
    }

    private static void writeHeader(ByteBuffer out, int count, int type, int sizeBytes, int ownSource) {
        out.put((byte) (0x80 | count)).put((byte) type);
        out.putShort((short) (sizeBytes / 4 - 1)).putInt(ownSource);
    }
}
