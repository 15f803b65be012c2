package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import java.util.function.Consumer;

/** A payload is the sound itself, except in AAC (RFC 3640, RFC 6416), MPEG audio (RFC 2250), AC-3 (RFC 4184) and AMR. */
final class SoundDepacketizer implements Depacketizer {
    private static final int MAX_FRAME_BYTES = 64 << 10;
    private static final int ADTS_SYNC = 0xFFF;
    private static final int LOAS_SYNC = 0x2B7;
    private static final int LOAS_SIZE_BITS = 13;

    /** The bytes of a frame of each type, after its header (RFC 4867 3.6). */
    private static final int[] AMR_BYTES = {12, 13, 15, 17, 19, 20, 26, 31, 5, 0, 0, 0, 0, 0, 0, 0};

    private static final int[] AMR_WB_BYTES = {17, 23, 32, 36, 40, 46, 50, 58, 60, 5, 0, 0, 0, 0, 0, 0};

    private final Track track;
    private final String encoding;
    private final int sizeBits;
    private final int indexBits;
    private final Consumer<AccessUnit> out;
    private final UnitBuffer unit;
    private final RtpTimeline timeline;
    private boolean afterLoss;

    /** The consumer takes ownership of each unit. */
    SoundDepacketizer(Track track, TrackFormat format, ByteBufAllocator allocator, Consumer<AccessUnit> out) {
        this.track = track;
        this.out = out;
        encoding = format.encoding();
        sizeBits = bits(format, "sizelength", 13);
        indexBits = bits(format, "indexlength", 3);
        unit = new UnitBuffer(allocator);
        timeline = new RtpTimeline(track.clockRate());
    }

    private static int bits(TrackFormat format, String key, int usual) {
        String text = format.parameters().getOrDefault(key, "");
        return text.matches("[1-9]|1[0-6]") ? Integer.parseInt(text) : usual;
    }

    static int read(ByteBuf bytes, int fromBit, int count) {
        int value = 0;
        for (int bit = fromBit; bit < fromBit + count; bit++) {
            value = value << 1 | ((bytes.getByte(bit / 8) >> (7 - bit % 8)) & 1);
        }
        return value;
    }

    @Override
    public void onPacket(RtpPacket packet) {
        ByteBuf payload = packet.payload();
        switch (encoding) {
            case "MPEG4-GENERIC" -> readGeneric(packet, payload);
            case "MP4A-LATM" -> {
                if (track.codec() == Codec.AAC_LATM) {
                    frameAsLoas(packet, payload);
                } else {
                    readLatm(packet, payload);
                }
            }
            case "MPA" -> takeAfterHeader(packet, payload, 4);
            case "AC3" -> takeAfterHeader(packet, payload, 2);
            case "AMR" -> readAmr(packet, payload, AMR_BYTES);
            case "AMR-WB" -> readAmr(packet, payload, AMR_WB_BYTES);
            default -> takeAfterHeader(packet, payload, 0);
        }
    }

    private void takeAfterHeader(RtpPacket packet, ByteBuf payload, int headerBytes) {
        payload.skipBytes(Math.min(headerBytes, payload.readableBytes()));
        take(packet, payload, payload.readableBytes());
    }

    /** FFmpeg reads a configuration among the frames only behind a sync word and a size. */
    private void frameAsLoas(RtpPacket packet, ByteBuf payload) {
        int size = payload.readableBytes();
        if (size >= 1 << LOAS_SIZE_BITS) {
            onGap();
            return;
        }
        unit.append(Unpooled.copyMedium(LOAS_SYNC << LOAS_SIZE_BITS | size).array());
        take(packet, payload, unit.size() + size);
    }

    /** A request for a mode, a header for each frame, whose top bit says that another follows, and then the frames. */
    private void readAmr(RtpPacket packet, ByteBuf payload, int[] frameBytes) {
        int last = 1;
        while (last < payload.writerIndex() && payload.getByte(last) < 0) {
            last++;
        }
        if (last >= payload.writerIndex()) {
            onGap();
            return;
        }
        payload.readerIndex(last + 1);
        for (int at = 1; at <= last; at++) {
            int header = payload.getByte(at) & 0x7C;
            unit.appendByte(header);
            take(packet, payload, 1 + frameBytes[header >> 3]);
        }
        if (unit.size() > 0) {
            onGap();
        }
    }

    /** A list of sizes, then the frames. Each fragment of a frame gives the size of the whole. */
    private void readGeneric(RtpPacket packet, ByteBuf payload) {
        if (payload.isReadable(2) && payload.getUnsignedShort(0) >> 4 == ADTS_SYNC) {
            // No list is this long. The camera sends ADTS, which the decoder reads as it is.
            takeAfterHeader(packet, payload, 0);
            return;
        }
        int listBits = payload.isReadable(2) ? payload.readUnsignedShort() : 0;
        if (!payload.isReadable((listBits + 7) / 8)) {
            onGap();
            return;
        }
        ByteBuf list = payload.readSlice((listBits + 7) / 8);
        for (int bit = 0; bit + sizeBits <= listBits; bit += sizeBits + indexBits) {
            take(packet, payload, read(list, bit, sizeBits));
        }
        if (packet.marker() && unit.size() > 0) {
            onGap();
        }
    }

    /** Each frame follows its size, which is a sum of bytes. Cameras' frames fit a packet. */
    private void readLatm(RtpPacket packet, ByteBuf payload) {
        for (int size = 0; payload.isReadable(); ) {
            int part = payload.readUnsignedByte();
            size += part;
            if (part < 0xFF) {
                take(packet, payload, size);
                size = 0;
            }
        }
        if (unit.size() > 0) {
            onGap();
        }
    }

    /** Reads on in a frame of this size, and hands it on if that completes it. */
    private void take(RtpPacket packet, ByteBuf payload, int frameBytes) {
        int count = Math.min(frameBytes - unit.size(), payload.readableBytes());
        if (count <= 0 || frameBytes > MAX_FRAME_BYTES) {
            onGap();
            return;
        }
        unit.append(payload.readSlice(count), 0, count);
        if (unit.size() == frameBytes) {
            long timestamp = timeline.place(packet.timestamp(), packet.arrivalNanos());
            AccessUnit frame = unit.take(track, AccessUnit.Role.KEY, timestamp, packet.arrivalNanos(), afterLoss);
            afterLoss = false;
            out.accept(frame);
        }
    }

    @Override
    public void onGap() {
        unit.truncate(0);
        afterLoss = true;
    }

    @Override
    public void close() {
        unit.close();
    }
}
