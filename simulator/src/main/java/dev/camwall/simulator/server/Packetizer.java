package dev.camwall.simulator.server;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.ByteBuf;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.random.RandomGenerator;

/** Writes one session's RTP (RFC 6184) and RTCP (RFC 3550) as interleaved frames. Loop thread only. */
final class Packetizer {
    static final int PAYLOAD_TYPE = 96;
    static final int CLOCK_HZ = 90_000;
    private static final int MAX_PAYLOAD_BYTES = 1400;
    private static final int FU_A = 28;
    private static final long SECONDS_FROM_1900_TO_1970 = 2_208_988_800L;
    /** With its type, length and terminator, this fills a whole number of words. */
    private static final byte[] CNAME = "simulator".getBytes(US_ASCII);

    private final int rtpChannel;
    private final int rtcpChannel;
    private final int source;
    private final int timestampOffset;
    private int sequence;
    private int packets;
    private int payloadBytes;

    Packetizer(int rtpChannel, int rtcpChannel, RandomGenerator random) {
        this.rtpChannel = rtpChannel;
        this.rtcpChannel = rtcpChannel;
        source = random.nextInt();
        timestampOffset = random.nextInt();
        sequence = random.nextInt(1 << 16);
    }

    String transportHeader() {
        return "RTP/AVP/TCP;unicast;interleaved=" + rtpChannel + "-" + rtcpChannel + ";ssrc=%08X".formatted(source);
    }

    /** The RTP-Info parameters of the next packet, if it carries the frame taken at these ticks. */
    String position(int ticks) {
        return "seq=" + sequence + ";rtptime=" + Integer.toUnsignedString(timestampOffset + ticks);
    }

    void writeFrame(ByteBuf out, List<ByteBuffer> units, int ticks) {
        for (int index = 0; index < units.size(); index++) {
            ByteBuffer unit = units.get(index);
            boolean endsFrame = index == units.size() - 1;
            if (unit.remaining() <= MAX_PAYLOAD_BYTES) {
                writeHeader(out, unit.remaining(), endsFrame, ticks);
                out.writeBytes(unit);
            } else {
                writeFragments(out, unit, endsFrame, ticks);
            }
        }
    }

    private void writeFragments(ByteBuf out, ByteBuffer unit, boolean endsFrame, int ticks) {
        int header = unit.get(0);
        int step = MAX_PAYLOAD_BYTES - 2;
        for (int at = 1; at < unit.limit(); at += step) {
            int length = Math.min(step, unit.limit() - at);
            boolean last = at + length == unit.limit();
            writeHeader(out, length + 2, last && endsFrame, ticks);
            out.writeByte((header & 0xe0) | FU_A);
            out.writeByte((at == 1 ? 0x80 : 0) | (last ? 0x40 : 0) | (header & 0x1f));
            out.writeBytes(unit.slice(at, length));
        }
    }

    private void writeHeader(ByteBuf out, int payloadLength, boolean marker, int ticks) {
        out.writeByte('$').writeByte(rtpChannel).writeShort(12 + payloadLength);
        out.writeByte(0x80).writeByte((marker ? 0x80 : 0) | PAYLOAD_TYPE).writeShort(sequence);
        out.writeInt(timestampOffset + ticks).writeInt(source);
        sequence = (sequence + 1) & 0xffff;
        packets++;
        payloadBytes += payloadLength;
    }

    /** A sender report, and the source description that RFC 3550 6.1 wants beside it. */
    void writeReport(ByteBuf out, Instant now, int ticks) {
        out.writeByte('$').writeByte(rtcpChannel).writeShort(28 + 20);
        out.writeByte(0x80).writeByte(200).writeShort(6).writeInt(source);
        out.writeInt((int) (now.getEpochSecond() + SECONDS_FROM_1900_TO_1970));
        out.writeInt((int) (((long) now.getNano() << 32) / 1_000_000_000));
        out.writeInt(timestampOffset + ticks).writeInt(packets).writeInt(payloadBytes);
        out.writeByte(0x81).writeByte(202).writeShort(4).writeInt(source);
        out.writeByte(1).writeByte(CNAME.length).writeBytes(CNAME).writeByte(0);
    }
}
