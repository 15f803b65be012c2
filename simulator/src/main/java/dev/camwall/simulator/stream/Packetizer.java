package dev.camwall.simulator.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.Codec;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Writes one session's RTP (RFC 6184, RFC 7798) and RTCP (RFC 3550) as interleaved frames. Loop thread only. */
public final class Packetizer {
    public static final int PAYLOAD_TYPE = 96;
    public static final int CLOCK_HZ = 90_000;
    private static final int MAX_PAYLOAD_BYTES = 1400;
    private static final int HEADER_BYTES = 4 + 12;
    private static final int H264_FRAGMENT = 28;
    private static final int H265_FRAGMENT = 49;
    private static final int START = 0x80;
    private static final int END = 0x40;
    private static final byte[] FILLER = "x".repeat(MAX_PAYLOAD_BYTES - 3).getBytes(US_ASCII);
    private static final long SECONDS_FROM_1900_TO_1970 = 2_208_988_800L;
    /** With its type, length and terminator, this fills a whole number of words. */
    private static final byte[] CNAME = "simulator".getBytes(US_ASCII);

    private static final byte[] NO_EXTENSION = {};

    private final int rtpChannel;
    private final int rtcpChannel;
    private final int source;
    private final int timestampOffset;
    private int sequence;
    private int packets;
    private int payloadBytes;
    /** For the next packet alone. */
    private byte[] extension = NO_EXTENSION;

    public Packetizer(int rtpChannel, int rtcpChannel, boolean randomTimeOrigin, RandomGenerator random) {
        this.rtpChannel = rtpChannel;
        this.rtcpChannel = rtcpChannel;
        source = random.nextInt();
        timestampOffset = randomTimeOrigin ? random.nextInt() : 0;
        sequence = random.nextInt(1 << 16);
    }

    /** On the wire, with headers. */
    static double meanBytesPerSecond(Clip clip) {
        long bytes = IntStream.range(0, clip.frames())
                .mapToObj(clip::nalUnits)
                .flatMap(List::stream)
                .mapToLong(unit -> unit.limit() + (unit.limit() / MAX_PAYLOAD_BYTES + 1L) * HEADER_BYTES)
                .sum();
        return (double) bytes * Clip.FRAMES_PER_SECOND / clip.frames();
    }

    public String transportHeader() {
        return "RTP/AVP/TCP;unicast;interleaved=" + rtpChannel + "-" + rtcpChannel + ";ssrc=%08X".formatted(source);
    }

    /** The RTP-Info parameters of the next packet, if it carries the frame taken at these ticks. */
    String position(int ticks) {
        return "seq=" + sequence + ";rtptime=" + Integer.toUnsignedString(timestampOffset + ticks);
    }

    /** Gives the next packet ONVIF's replay extension. */
    void extendNext(Instant taken, int flags, int playSequence) {
        extension = ByteBuffer.allocate(16)
                .putInt(0xabac_0003)
                .putLong(ntp(taken))
                .put((byte) flags)
                .put((byte) playSequence)
                .array();
    }

    private static long ntp(Instant time) {
        return (time.getEpochSecond() + SECONDS_FROM_1900_TO_1970) << 32
                | ((long) time.getNano() << 32) / 1_000_000_000;
    }

    void writeFrame(ByteBuf out, OutgoingFrame frame, int ticks) {
        Codec codec = frame.clip().codec();
        List<ByteBuffer> units = frame.units();
        boolean losesPacket = frame.losesPacket();
        for (int index = 0; index < units.size(); index++) {
            ByteBuffer unit = units.get(index);
            boolean endsFrame = index == units.size() - 1;
            int start = out.writerIndex();
            if (unit.remaining() <= MAX_PAYLOAD_BYTES) {
                writeHeader(out, unit.remaining(), endsFrame, ticks);
                out.writeBytes(unit.duplicate());
            } else {
                writeFragments(out, codec, unit, endsFrame, ticks);
            }
            if (losesPacket && codec.isSlice(unit)) {
                removePacket(out, start);
                losesPacket = false;
            }
        }
    }

    /** A fragment of a key frame's slice, never its last. */
    void writeFiller(ByteBuf out, Codec codec, boolean first, int ticks) {
        ByteBuffer header = ByteBuffer.wrap(codec == Codec.H264 ? new byte[] {0x65} : new byte[] {0x26, 1});
        writeHeader(out, codec.headerBytes() + 1 + FILLER.length, false, ticks);
        writeFragmentHeader(out, codec, header, first ? START : 0);
        out.writeBytes(FILLER);
    }

    private static void removePacket(ByteBuf out, int start) {
        int end = start + 4 + out.getUnsignedShort(start + 2);
        byte[] rest = ByteBufUtil.getBytes(out, end, out.writerIndex() - end);
        out.writerIndex(start).writeBytes(rest);
    }

    private void writeFragments(ByteBuf out, Codec codec, ByteBuffer unit, boolean endsFrame, int ticks) {
        int overhead = codec.headerBytes() + 1;
        int step = MAX_PAYLOAD_BYTES - overhead;
        for (int at = codec.headerBytes(); at < unit.limit(); at += step) {
            int length = Math.min(step, unit.limit() - at);
            boolean last = at + length == unit.limit();
            writeHeader(out, length + overhead, last && endsFrame, ticks);
            writeFragmentHeader(out, codec, unit, (at == codec.headerBytes() ? START : 0) | (last ? END : 0));
            out.writeBytes(unit.slice(at, length));
        }
    }

    private static void writeFragmentHeader(ByteBuf out, Codec codec, ByteBuffer unit, int flags) {
        if (codec == Codec.H264) {
            out.writeByte((unit.get(0) & 0xe0) | H264_FRAGMENT);
        } else {
            out.writeByte((unit.get(0) & 0x81) | H265_FRAGMENT << 1).writeByte(unit.get(1));
        }
        out.writeByte(flags | codec.type(unit));
    }

    private void writeHeader(ByteBuf out, int payloadLength, boolean marker, int ticks) {
        out.writeByte('$').writeByte(rtpChannel).writeShort(12 + extension.length + payloadLength);
        out.writeByte(extension.length == 0 ? 0x80 : 0x90);
        out.writeByte((marker ? 0x80 : 0) | PAYLOAD_TYPE).writeShort(sequence);
        out.writeInt(timestampOffset + ticks).writeInt(source).writeBytes(extension);
        extension = NO_EXTENSION;
        sequence = (sequence + 1) & 0xffff;
        packets++;
        payloadBytes += payloadLength;
    }

    /** A sender report, and the source description that RFC 3550 6.1 wants beside it. */
    void writeReport(ByteBuf out, Instant now, int ticks) {
        out.writeByte('$').writeByte(rtcpChannel).writeShort(28 + 20);
        out.writeByte(0x80).writeByte(200).writeShort(6).writeInt(source);
        out.writeLong(ntp(now));
        out.writeInt(timestampOffset + ticks).writeInt(packets).writeInt(payloadBytes);
        out.writeByte(0x81).writeByte(202).writeShort(4).writeInt(source);
        out.writeByte(1).writeByte(CNAME.length).writeBytes(CNAME).writeByte(0);
    }
}
