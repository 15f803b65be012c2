package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;

/** A payload format in which each packet is a header and the next piece of one frame. */
interface FramePayload {
    /** What a packet holds of its frame. */
    enum Piece {
        FIRST,
        LATER
    }

    /** Consumes the header. Throws {@link IndexOutOfBoundsException} if the payload is cut short. */
    Piece readHeader(ByteBuf payload);

    /** Adds what follows the header that was read last. */
    default void append(ByteBuf rest, UnitBuffer frame) {
        frame.append(rest, rest.readerIndex(), rest.writerIndex());
    }

    /** Tells from a frame's first eight bytes, of which the first is the highest. */
    Role role(long front);
}
