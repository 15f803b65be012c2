package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import java.util.HexFormat;
import java.util.function.Consumer;

/** G.711 (RFC 3551) and Opus (RFC 7587), a frame to a packet; and AAC as RFC 3640 and RFC 6416 pack it. */
final class SoundDepacketizer implements Depacketizer {
    private static final int MAX_FRAME_BYTES = 64 << 10;
    /** In a StreamMuxConfig of version 0, the decoder's own starts after this many bits. */
    private static final int LATM_HEADER_BITS = 15;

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

    /** The AudioSpecificConfig in hex. Throws if the description has none. */
    static String aacConfig(TrackFormat format) {
        String config = format.parameters().getOrDefault("config", "");
        if (!config.matches("(\\p{XDigit}{2}){2,64}")) {
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "the camera does not describe its AAC sound");
        }
        if (!format.encoding().equals("MP4A-LATM")) {
            return config;
        }
        byte[] mux = HexFormat.of().parseHex(config + "00");
        byte[] own = new byte[mux.length - 2];
        for (int i = 0; i < own.length; i++) {
            own[i] = (byte) read(Unpooled.wrappedBuffer(mux), LATM_HEADER_BITS + i * Byte.SIZE, Byte.SIZE);
        }
        return HexFormat.of().formatHex(own);
    }

    private static int read(ByteBuf bytes, int fromBit, int count) {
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
            case "MP4A-LATM" -> readLatm(packet, payload);
            default -> take(packet, payload, payload.readableBytes());
        }
    }

    /** A list of sizes, then the frames. Each fragment of a frame gives the size of the whole. */
    private void readGeneric(RtpPacket packet, ByteBuf payload) {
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
