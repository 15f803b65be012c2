package dev.camwall.protocol.nal;

import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.ByteBuf;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An H.264 sequence parameter set as far as its size (7.3.2.1.1), with what it takes to read a slice header.
 *
 * @param orderBits the width of pic_order_cnt_lsb, or 0 when slices have none
 * @param hasOrderDeltas whether slices have delta_pic_order_cnt
 */
record H264Sps(
        boolean hasChroma,
        boolean separatePlanes,
        int frameNumBits,
        int orderBits,
        boolean hasOrderDeltas,
        long referenceFrames,
        boolean gapsAllowed,
        boolean framesOnly,
        PictureSize size) {
    private static final Set<Integer> HIGH_PROFILES =
            Set.of(100, 110, 122, 244, 44, 83, 86, 118, 128, 138, 139, 134, 135, 144);

    /** Null when it is cut short or holds a value out of range. */
    static @Nullable H264Sps parse(ByteBuf bytes, int start, int end) {
        BitReader sps = new BitReader(bytes, start + 1, end);
        int profile = sps.bits(8);
        sps.skipBytes(2); // constraints and level
        sps.upTo(31); // seq_parameter_set_id
        int chromaFormat = 1;
        boolean separatePlanes = false;
        if (HIGH_PROFILES.contains(profile)) {
            chromaFormat = sps.upTo(3);
            separatePlanes = chromaFormat == 3 && sps.flag();
            sps.skipNumbers(2); // bit depths
            sps.bits(1); // qpprime_y_zero_transform_bypass_flag
            if (sps.flag()) {
                skipScalingLists(sps, chromaFormat == 3 ? 12 : 8);
            }
        }
        int frameNumBits = sps.upTo(12) + 4;
        int orderType = sps.upTo(2);
        int orderBits = orderType == 0 ? sps.upTo(12) + 4 : 0;
        boolean hasOrderDeltas = orderType == 1 && !sps.flag();
        if (orderType == 1) {
            sps.skipNumbers(2);
            sps.skipNumbers(sps.upTo(255)); // offset_for_ref_frame
        }
        long referenceFrames = sps.unsigned();
        boolean gapsAllowed = sps.flag();
        long width = (sps.unsigned() + 1) * 16;
        long height = (sps.unsigned() + 1) * 16;
        boolean framesOnly = sps.flag();
        if (sps.failed()) {
            return null;
        }
        PictureSize size = new PictureSize(width, framesOnly ? height : 2 * height);
        boolean hasChroma = chromaFormat != 0 && !separatePlanes;
        return new H264Sps(
                hasChroma,
                separatePlanes,
                frameNumBits,
                orderBits,
                hasOrderDeltas,
                referenceFrames,
                gapsAllowed,
                framesOnly,
                size);
    }

    /** 7.3.2.1.1.1. A list ends early at a scale of zero. */
    private static void skipScalingLists(BitReader sps, int lists) {
        for (int list = 0; list < lists; list++) {
            int entries = !sps.flag() ? 0 : list < 6 ? 16 : 64;
            long scale = 8;
            for (int entry = 0; entry < entries && scale != 0; entry++) {
                scale = (scale + sps.signed()) & 0xFF;
            }
        }
    }
}
