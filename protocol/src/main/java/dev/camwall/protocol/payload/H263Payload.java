package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;

/** RFC 4629 and the older RFC 2190. Senders mix up their names, so each picture's first packet tells which it is. */
final class H263Payload implements FramePayload {
    /** The third byte of a picture's start code, after two zeros, less its last two bits. */
    private static final int PICTURE_CODE = 0x80 >> 2;

    private static final int OMITS_ZEROS = 0x0400;
    private static final int HAS_REDUNDANCY = 0x0200;

    private static final int EXTENDED_TYPE = 7;
    private static final int BIDIRECTIONAL = 3;

    private boolean older;
    private boolean omitsZeros;
    private int sharedFirstBits;
    private int sharedLastBits;

    @Override
    public Piece readHeader(ByteBuf payload) {
        int header = payload.getUnsignedShort(0);
        int newerBytes = 2 + ((header & HAS_REDUNDANCY) != 0 ? 1 : 0) + (header >> 3 & 0x3F);
        int olderBytes = header >> 15 == 0 ? 4 : header >> 14 == 2 ? 8 : 12;
        boolean beginsOlder =
                payload.readableBytes() >= olderBytes + 3 && payload.getUnsignedMedium(olderBytes) >> 2 == PICTURE_CODE;
        // In the older header, these three bits give the picture's size and are never all clear.
        boolean mayBeNewer = !older || (header & 0xE0) == 0;
        boolean beginsNewer = mayBeNewer
                && (header & 0xFC00) == OMITS_ZEROS
                && payload.readableBytes() > newerBytes
                && payload.getUnsignedByte(newerBytes) >> 2 == PICTURE_CODE;
        older = beginsOlder || (older && !beginsNewer);

        payload.skipBytes(older ? olderBytes : newerBytes);
        omitsZeros = !older && (header & OMITS_ZEROS) != 0;
        sharedFirstBits = older ? header >> 11 & 7 : 0;
        sharedLastBits = older ? header >> 8 & 7 : 0;
        return beginsOlder || beginsNewer ? Piece.FIRST : Piece.LATER;
    }

    /** In the older format, two packets may each hold some bits of one byte. */
    @Override
    public void append(ByteBuf rest, UnitBuffer frame) {
        if (omitsZeros) {
            frame.appendByte(0);
            frame.appendByte(0);
        }
        if (sharedFirstBits > 0 && frame.size() > 0) {
            setLastByte(frame, lastByte(frame) | (rest.readByte() & 0xFF >> sharedFirstBits));
        }
        FramePayload.super.append(rest, frame);
        setLastByte(frame, lastByte(frame) & 0xFF << sharedLastBits);
    }

    private static int lastByte(UnitBuffer frame) {
        return frame.bytes().getByte(frame.start() + frame.size() - 1);
    }

    private static void setLastByte(UnitBuffer frame, int value) {
        frame.bytes().setByte(frame.start() + frame.size() - 1, value);
    }

    /** ITU-T H.263 5.1.3 and 5.1.4. An intra picture can start decoding if it states its size and options. */
    @Override
    public Role role(long front) {
        if (threeBits(front, 35) != EXTENDED_TYPE) {
            return threeBits(front, 38) >> 2 == 0 ? Role.KEY : Role.REFERENCE;
        }
        boolean hasOptions = threeBits(front, 38) == 1;
        int type = threeBits(front, hasOptions ? 59 : 41);
        return type == 0 && hasOptions ? Role.KEY : type == BIDIRECTIONAL ? Role.DISPOSABLE : Role.REFERENCE;
    }

    private static int threeBits(long front, int offset) {
        return (int) (front >>> (61 - offset)) & 7;
    }
}
