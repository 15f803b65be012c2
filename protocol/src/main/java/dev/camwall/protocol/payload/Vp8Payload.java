package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit.Role;
import io.netty.buffer.ByteBuf;

/** RFC 7741. */
final class Vp8Payload implements FramePayload {
    private static final int EXTENDED = 0x80;
    private static final int START = 0x10;
    private static final int PARTITION = 0x07;

    private static final int HAS_PICTURE_ID = 0x80;
    private static final int HAS_BASE_INDEX = 0x40;
    private static final int HAS_LAYER_OR_KEY_INDEX = 0x30;

    @Override
    public Piece readHeader(ByteBuf payload) {
        int flags = payload.readUnsignedByte();
        int extension = (flags & EXTENDED) != 0 ? payload.readUnsignedByte() : 0;
        if ((extension & HAS_PICTURE_ID) != 0) {
            skipPictureId(payload);
        }
        payload.skipBytes((extension & HAS_BASE_INDEX) != 0 ? 1 : 0);
        payload.skipBytes((extension & HAS_LAYER_OR_KEY_INDEX) != 0 ? 1 : 0);
        return (flags & (START | PARTITION)) == START ? Piece.FIRST : Piece.LATER;
    }

    /** Its first bit says that it has a second byte. */
    static void skipPictureId(ByteBuf payload) {
        payload.skipBytes(payload.readByte() < 0 ? 1 : 0);
    }

    /** The lowest bit of the frame tag is clear in a key frame. */
    @Override
    public Role role(long front) {
        return (front >>> 56 & 1) == 0 ? Role.KEY : Role.REFERENCE;
    }
}
