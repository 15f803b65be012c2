package dev.camwall.protocol.nal;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.List;
import java.util.function.Consumer;

/** Unpacks single, aggregated and fragmented NAL units, whatever packetization mode the camera declared. */
public final class NalDepacketizer implements Depacketizer {
    private static final int FIRST_FRAGMENT = 0x80;
    private static final int LAST_FRAGMENT = 0x40;

    private final NalSyntax syntax;
    private final int headerBytes;
    private final AccessUnitAssembler assembler;

    /**
     * Makes a depacketizer for H.264 or H.265.
     *
     * @param hints parameter sets from the SDP
     * @param out takes ownership of each unit
     */
    public NalDepacketizer(Track track, List<byte[]> hints, ByteBufAllocator allocator, Consumer<AccessUnit> out) {
        syntax = track.codec() == Codec.H264 ? new H264Syntax() : new H265Syntax();
        headerBytes = syntax.headerBytes();
        ParameterSets sets = new ParameterSets(syntax);
        hints.forEach(sets::hint);
        assembler = new AccessUnitAssembler(track, syntax, sets, new UnitBuffer(allocator), out);
    }

    @Override
    public void onPacket(RtpPacket packet) {
        ByteBuf bytes = packet.bytes();
        int start = packet.payloadStart();
        int end = packet.payloadEnd();
        assembler.beginPacket(packet.timestamp(), packet.arrivalNanos(), isLaterFragment(bytes, start, end));
        if (end - start >= headerBytes) {
            int header = header(bytes, start);
            switch (syntax.packing(header)) {
                case SINGLE -> single(bytes, start, end);
                case AGGREGATE -> aggregate(bytes, start + headerBytes, end);
                case FRAGMENT -> fragment(header, bytes, start + headerBytes, end);
                case UNREADABLE -> assembler.onDamage();
            }
        } else if (end > start) {
            assembler.onDamage();
        }
        if (packet.marker()) {
            assembler.onMarker();
        }
    }

    private int header(ByteBuf bytes, int start) {
        return headerBytes == 1 ? bytes.getUnsignedByte(start) : bytes.getUnsignedShort(start);
    }

    private boolean isLaterFragment(ByteBuf bytes, int start, int end) {
        return end - start > headerBytes
                && syntax.packing(header(bytes, start)) == NalSyntax.Packing.FRAGMENT
                && (bytes.getByte(start + headerBytes) & FIRST_FRAGMENT) == 0;
    }

    private void single(ByteBuf bytes, int start, int end) {
        assembler.beginNal();
        assembler.append(bytes, start, end);
        assembler.endNal();
    }

    private void aggregate(ByteBuf bytes, int start, int end) {
        int at = start;
        while (at + 2 <= end) {
            int size = bytes.getUnsignedShort(at);
            at += 2;
            if (size == 0) {
                return; // padding
            }
            if (size > end - at) {
                assembler.onDamage();
                return;
            }
            single(bytes, at, at + size);
            at += size;
        }
    }

    /** A fragment may be first and last at once, or empty. Only the first is trusted for the type. */
    private void fragment(int payloadHeader, ByteBuf bytes, int start, int end) {
        if (start == end) {
            assembler.onDamage();
            return;
        }
        int fragmentHeader = bytes.getUnsignedByte(start);
        if ((fragmentHeader & FIRST_FRAGMENT) != 0) {
            assembler.beginNal();
            assembler.appendHeader(syntax.fragmentedHeader(payloadHeader, fragmentHeader));
        }
        assembler.append(bytes, start + 1, end);
        if ((fragmentHeader & LAST_FRAGMENT) != 0) {
            assembler.endNal();
        }
    }

    @Override
    public void onGap() {
        assembler.onGap();
    }

    @Override
    public void close() {
        assembler.close();
    }
}
