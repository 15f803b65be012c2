package dev.camwall.protocol.nal;

import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/** ITU-T H.265 7.3 and RFC 7798. */
final class H265Syntax implements NalSyntax {
    private static final int TYPE = 0x7E00;
    private static final int TYPE_SHIFT = 9;
    private static final int LAYER_ID = 0x01F8;
    private static final int PROFILE_BYTES = 11;

    @Override
    public int headerBytes() {
        return 2;
    }

    @Override
    public Packing packing(int payloadHeader) {
        return switch ((payloadHeader & TYPE) >> TYPE_SHIFT) {
            case 48 -> Packing.AGGREGATE;
            case 49 -> Packing.FRAGMENT;
            case 50 -> Packing.UNREADABLE;
            default -> Packing.SINGLE;
        };
    }

    @Override
    public int fragmentedHeader(int payloadHeader, int fragmentHeader) {
        return (payloadHeader & ~TYPE) | ((fragmentHeader << TYPE_SHIFT) & TYPE);
    }

    @Override
    public NalKind kind(ByteBuf bytes, int start, int end) {
        int header = bytes.getUnsignedShort(start);
        if ((header & LAYER_ID) != 0) {
            return NalKind.OTHER;
        }
        return switch ((header & TYPE) >> TYPE_SHIFT) {
            case 0, 2, 4, 6, 8 -> NalKind.NON_REFERENCE_SLICE;
            case 1, 3, 5, 7, 9 -> NalKind.REFERENCE_SLICE;
            case 16, 17, 18, 19, 20, 21 -> NalKind.KEY_SLICE;
            case 32 -> NalKind.VPS;
            case 33 -> NalKind.SPS;
            case 34 -> NalKind.PPS;
            case 35 -> NalKind.DELIMITER;
            case 39 ->
                RecoverySei.isAmong(new BitReader(bytes, start + 2, end)) ? NalKind.RECOVERY_POINT : NalKind.OTHER;
            default -> NalKind.OTHER;
        };
    }

    @Override
    public boolean beginsPicture(ByteBuf bytes, int start, int end) {
        return start + 2 < end && bytes.getByte(start + 2) < 0;
    }

    @Override
    public int temporalLayer(ByteBuf bytes, int start) {
        return (bytes.getByte(start + 1) & 7) - 1;
    }

    @Override
    public int highestTemporalLayer(ByteBuf bytes, int start, int end) {
        return (new BitReader(bytes, start + 2, end).bits(8) >> 1) & 7;
    }

    @Override
    public int parameterSetId(NalKind kind, ByteBuf bytes, int start, int end) {
        BitReader set = new BitReader(bytes, start + 2, end);
        if (kind == NalKind.PPS) {
            return set.golomb(63);
        }
        if (kind == NalKind.VPS) {
            int id = set.bits(4);
            return set.overrun() ? -1 : id;
        }
        set.skipBytes(1);
        skipProfileTierLevel(set, highestTemporalLayer(bytes, start, end));
        return set.golomb(15);
    }

    @Override
    public @Nullable PictureSize size(ByteBuf bytes, int start, int end) {
        BitReader sps = new BitReader(bytes, start + 2, end);
        sps.skipBytes(1);
        skipProfileTierLevel(sps, highestTemporalLayer(bytes, start, end));
        sps.upTo(15); // sps_seq_parameter_set_id
        sps.bits(sps.upTo(3) == 3 ? 1 : 0); // chroma_format_idc, separate_colour_plane_flag
        PictureSize size = new PictureSize(sps.unsigned(), sps.unsigned());
        return sps.failed() ? null : size;
    }

    /** 7.3.3. Each lower layer has two flags, which say whether it has a profile and a level of its own. */
    private static void skipProfileTierLevel(BitReader sps, int lowerLayers) {
        sps.skipBytes(PROFILE_BYTES + 1);
        int flags = lowerLayers > 0 ? sps.bits(16) : 0;
        for (int layer = 0; layer < lowerLayers; layer++) {
            int present = flags >> (14 - 2 * layer);
            sps.skipBytes(((present >> 1) & 1) * PROFILE_BYTES + (present & 1));
        }
    }

    @Override
    public byte[] recoveryPoint(int pictures) {
        // The count is signed.
        return RecoverySei.write(new byte[] {39 << 1, 1}, Math.max(0, 2 * pictures - 1), 2);
    }

    @Override
    public boolean needsVps() {
        return true;
    }
}
