package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit.Role;
import io.netty.buffer.ByteBuf;

/** RFC 9628, with one spatial layer. */
final class Vp9Payload implements FramePayload {
    private static final int HAS_PICTURE_ID = 0x80;
    private static final int PREDICTED = 0x40;
    private static final int HAS_LAYERS = 0x20;
    private static final int FLEXIBLE = 0x10;
    private static final int START = 0x08;
    private static final int HAS_STRUCTURE = 0x02;

    private static final int HAS_SIZES = 0x10;
    private static final int HAS_GROUP = 0x08;

    @Override
    public Piece readHeader(ByteBuf payload) {
        int flags = payload.readUnsignedByte();
        if ((flags & HAS_PICTURE_ID) != 0) {
            Vp8Payload.skipPictureId(payload);
        }
        if ((flags & HAS_LAYERS) != 0) {
            payload.skipBytes((flags & FLEXIBLE) != 0 ? 1 : 2);
        }
        boolean moreReferences = (flags & FLEXIBLE) != 0 && (flags & PREDICTED) != 0;
        while (moreReferences) {
            moreReferences = (payload.readByte() & 1) != 0;
        }
        if ((flags & HAS_STRUCTURE) != 0) {
            skipScalabilityStructure(payload);
        }
        return (flags & START) != 0 ? Piece.FIRST : Piece.LATER;
    }

    private static void skipScalabilityStructure(ByteBuf payload) {
        int flags = payload.readUnsignedByte();
        int layers = (flags >> 5) + 1;
        payload.skipBytes((flags & HAS_SIZES) != 0 ? 4 * layers : 0);
        for (int pictures = (flags & HAS_GROUP) != 0 ? payload.readUnsignedByte() : 0; pictures > 0; pictures--) {
            int references = payload.readUnsignedByte() >> 2 & 3;
            payload.skipBytes(references);
        }
    }

    /** After the profile, and a spare bit in profile 3, a key frame has show_existing_frame and frame_type clear. */
    @Override
    public Role role(long front) {
        boolean profile3 = (front >>> 60 & 3) == 3;
        return (front >>> (profile3 ? 57 : 58) & 3) == 0 ? Role.KEY : Role.REFERENCE;
    }
}
