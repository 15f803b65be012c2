package dev.camwall.protocol.nal;

import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/** ITU-T H.264 7.3 and RFC 6184. */
final class H264Syntax implements NalSyntax {
    private static final int TYPE = 0x1F;
    private static final int REF_IDC = 0x60;

    @Override
    public int headerBytes() {
        return 1;
    }

    @Override
    public Packing packing(int payloadHeader) {
        return switch (payloadHeader & TYPE) {
            case 24 -> Packing.AGGREGATE;
            case 28 -> Packing.FRAGMENT;
            case 25, 26, 27, 29 -> Packing.UNREADABLE;
            default -> Packing.SINGLE;
        };
    }

    @Override
    public int fragmentedHeader(int payloadHeader, int fragmentHeader) {
        return (payloadHeader & ~TYPE) | (fragmentHeader & TYPE);
    }

    @Override
    public NalKind kind(ByteBuf bytes, int start, int end) {
        int header = bytes.getUnsignedByte(start);
        return switch (header & TYPE) {
            case 1, 2 -> (header & REF_IDC) == 0 ? NalKind.NON_REFERENCE_SLICE : NalKind.REFERENCE_SLICE;
            case 5 -> NalKind.KEY_SLICE;
            case 6 ->
                RecoverySei.isAmong(new BitReader(bytes, start + 1, end)) ? NalKind.RECOVERY_POINT : NalKind.OTHER;
            case 7 -> NalKind.SPS;
            case 8 -> NalKind.PPS;
            case 9 -> NalKind.DELIMITER;
            default -> NalKind.OTHER;
        };
    }

    @Override
    public byte[] recoveryPoint(int pictures) {
        return RecoverySei.write(new byte[] {6}, pictures, 4);
    }

    @Override
    public boolean beginsPicture(ByteBuf bytes, int start, int end) {
        // A first_mb_in_slice of 0 is a single set bit.
        return start + 1 < end && bytes.getByte(start + 1) < 0;
    }

    @Override
    public int temporalLayer(ByteBuf bytes, int start) {
        return 0;
    }

    @Override
    public int highestTemporalLayer(ByteBuf bytes, int start, int end) {
        return 0;
    }

    @Override
    public int parameterSetId(NalKind kind, ByteBuf bytes, int start, int end) {
        BitReader set = new BitReader(bytes, start + 1, end);
        if (kind == NalKind.PPS) {
            return set.golomb(255);
        }
        set.skipBytes(3); // profile, constraints and level
        return set.golomb(31);
    }

    @Override
    public @Nullable PictureSize size(ByteBuf bytes, int start, int end) {
        H264Sps sps = H264Sps.parse(bytes, start, end);
        return sps == null ? null : sps.size();
    }

    @Override
    public boolean needsVps() {
        return false;
    }
}
