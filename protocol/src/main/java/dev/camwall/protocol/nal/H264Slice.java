package dev.camwall.protocol.nal;

import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/**
 * What an H.264 slice header (7.3.3) says of the numbering of pictures.
 *
 * @param restarts whether memory management operation 5 makes the picture count as number 0 afterwards
 */
record H264Slice(
        H264Sps sps,
        int frameNum,
        boolean field,
        boolean bottom,
        boolean idr,
        boolean intra,
        boolean reference,
        boolean restarts) {
    private static final int P = 0;
    private static final int B = 1;
    private static final int SP = 3;
    private static final int MAX_REFERENCES = 32;
    private static final int RESTART = 5;

    /** How many numbers follow each memory management operation (7.3.3.3). */
    private static final int[] OPERANDS = {0, 1, 1, 2, 1, 0, 1};

    /** 7.3.2.2. The references are the default counts of the two lists. */
    private record Pps(
            int spsId,
            boolean hasBottomFieldOrder,
            int references0,
            int references1,
            boolean weightsP,
            boolean weightsB,
            boolean hasRedundantCount) {
        static @Nullable Pps parse(ByteBuf bytes) {
            BitReader pps = new BitReader(bytes, 1, bytes.writerIndex());
            pps.skipNumbers(1);
            int spsId = pps.upTo(31);
            pps.bits(1); // entropy_coding_mode_flag
            boolean hasBottomFieldOrder = pps.flag();
            pps.upTo(0); // FFmpeg decodes no slice groups
            int references0 = pps.upTo(MAX_REFERENCES - 1) + 1;
            int references1 = pps.upTo(MAX_REFERENCES - 1) + 1;
            boolean weightsP = pps.flag();
            boolean weightsB = pps.bits(2) == 1;
            pps.skipNumbers(3); // quantisers
            pps.bits(2); // deblocking and constrained intra
            Pps parsed = new Pps(spsId, hasBottomFieldOrder, references0, references1, weightsP, weightsB, pps.flag());
            return pps.failed() ? null : parsed;
        }
    }

    /** Null when the header or its parameter sets cannot be read. */
    static @Nullable H264Slice parse(ByteBuf bytes, int start, int end, ParameterSets sets) {
        boolean idr = (bytes.getByte(start) & 0x1F) == 5;
        boolean reference = (bytes.getByte(start) & 0x60) != 0;
        BitReader in = new BitReader(bytes, start + 1, end);
        in.skipNumbers(1); // first_mb_in_slice
        int type = in.upTo(9) % 5;
        Pps pps = Pps.parse(sets.get(NalKind.PPS, in.upTo(255)));
        if (pps == null) {
            return null;
        }
        ByteBuf spsBytes = sets.get(NalKind.SPS, pps.spsId());
        H264Sps sps = H264Sps.parse(spsBytes, 0, spsBytes.writerIndex());
        if (sps == null) {
            return null;
        }
        in.bits(sps.separatePlanes() ? 2 : 0);
        int frameNum = in.bits(sps.frameNumBits());
        boolean field = !sps.framesOnly() && in.flag();
        boolean bottom = field && in.flag();
        int lists = type == B ? 2 : type == P || type == SP ? 1 : 0;
        boolean restarts = false;
        if (reference && !idr) {
            skipOrder(in, sps, pps, field);
            skipReferences(in, sps, pps, lists);
            restarts = in.flag() && holdsRestart(in);
        }
        return in.failed() ? null : new H264Slice(sps, frameNum, field, bottom, idr, lists == 0, reference, restarts);
    }

    /** Whether this field makes a frame with the one before it (3.30, 3.31). */
    boolean completes(H264Slice first) {
        return field
                && !idr
                && bottom != first.bottom
                && reference == first.reference
                && frameNum == (first.restarts ? 0 : first.frameNum);
    }

    static boolean isIntra(ByteBuf bytes, int start, int end) {
        BitReader in = new BitReader(bytes, start + 1, end);
        in.skipNumbers(1); // first_mb_in_slice
        int type = in.upTo(9) % 5;
        return type != P && type != B && type != SP;
    }

    private static void skipOrder(BitReader in, H264Sps sps, Pps pps, boolean field) {
        int bottomDeltas = pps.hasBottomFieldOrder() && !field ? 1 : 0;
        if (sps.orderBits() > 0) {
            in.bits(sps.orderBits());
            in.skipNumbers(bottomDeltas);
        } else if (sps.hasOrderDeltas()) {
            in.skipNumbers(1 + bottomDeltas);
        }
        in.skipNumbers(pps.hasRedundantCount() ? 1 : 0);
    }

    private static void skipReferences(BitReader in, H264Sps sps, Pps pps, int lists) {
        if (lists == 0) {
            return;
        }
        in.bits(lists - 1); // direct_spatial_mv_pred_flag
        boolean overridden = in.flag();
        int references = overridden ? in.upTo(MAX_REFERENCES - 1) + 1 : pps.references0();
        if (lists == 2) {
            references += overridden ? in.upTo(MAX_REFERENCES - 1) + 1 : pps.references1();
        }
        for (int list = 0; list < lists; list++) {
            // 7.3.3.1. Each modification has one operand, and 3 ends them.
            boolean modified = in.flag();
            while (modified && !in.failed() && in.upTo(3) != 3) {
                in.skipNumbers(1);
            }
        }
        if (lists == 2 ? pps.weightsB() : pps.weightsP()) {
            skipWeights(in, sps.hasChroma(), references);
        }
    }

    /** 7.3.3.2. */
    private static void skipWeights(BitReader in, boolean hasChroma, int references) {
        in.skipNumbers(hasChroma ? 2 : 1);
        for (int i = 0; i < references; i++) {
            in.skipNumbers(in.flag() ? 2 : 0);
            in.skipNumbers(hasChroma && in.flag() ? 4 : 0);
        }
    }

    private static boolean holdsRestart(BitReader in) {
        for (int operation = in.upTo(6); operation != 0; operation = in.upTo(6)) {
            if (operation == RESTART) {
                return true;
            }
            in.skipNumbers(OPERANDS[operation]);
        }
        return false;
    }
}
