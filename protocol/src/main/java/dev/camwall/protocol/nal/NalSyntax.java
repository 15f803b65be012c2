package dev.camwall.protocol.nal;

import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/**
 * Where H.264 and H.265 differ. A header is a NAL unit's first one or two bytes as a number. A range of a buffer is a
 * NAL unit without its start code, and is at least a header long.
 */
interface NalSyntax {
    /** How an RTP payload holds NAL units. */
    enum Packing {
        SINGLE,
        AGGREGATE,
        FRAGMENT,
        /** It may hold part of the picture, in a form that is not read here. */
        UNREADABLE
    }

    int headerBytes();

    Packing packing(int payloadHeader);

    /** The header of the NAL unit that a fragment is part of. */
    int fragmentedHeader(int payloadHeader, int fragmentHeader);

    NalKind kind(ByteBuf bytes, int start, int end);

    /** Whether a slice is the first of its picture. */
    boolean beginsPicture(ByteBuf bytes, int start, int end);

    int temporalLayer(ByteBuf bytes, int start);

    /** The highest temporal layer that an SPS allows. */
    int highestTemporalLayer(ByteBuf bytes, int start, int end);

    /** Negative when the set is too short or the id is out of range. */
    int parameterSetId(NalKind kind, ByteBuf bytes, int start, int end);

    /** The size that an SPS states, or null when it cannot be read. */
    @Nullable
    PictureSize size(ByteBuf bytes, int start, int end);

    /** An SEI NAL unit, with its start code, which says that pictures are right from so many after the next. */
    byte[] recoveryPoint(int pictures);

    boolean needsVps();
}
