package dev.camwall.protocol.jpeg;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A frame header (T.81 B.2.2) whose length and size have been checked. */
record FrameHeader(MarkerSegment segment, PictureSize size) {
    private static final int COUNT_AT = 5;

    /** Null unless the segment is a usable frame header. */
    static @Nullable FrameHeader parse(MarkerSegment segment) {
        ByteBuf body = Unpooled.wrappedBuffer(segment.body);
        if (body.readableBytes() <= COUNT_AT || body.readableBytes() <= COUNT_AT + 3 * body.getUnsignedByte(COUNT_AT)) {
            return null;
        }
        PictureSize size = new PictureSize(body.getUnsignedShort(3), body.getUnsignedShort(1));
        size.requireWithinLimit();
        return size.width() * size.height() == 0 ? null : new FrameHeader(segment, size);
    }

    /** The header that an RTP JPEG type stands for (RFC 2435 4.1). */
    static FrameHeader of(int type, PictureSize size, int quantizers, boolean anyWide) {
        if (type > 1) {
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "the camera sends JPEG that is neither 4:2:2 nor 4:2:0");
        }
        size.requireWithinLimit();
        ByteBuffer body = ByteBuffer.allocate(15).put((byte) Byte.SIZE);
        body.putShort((short) size.height()).putShort((short) size.width()).put((byte) 3);
        for (int component = 0; component < 3; component++) {
            int sampling = component > 0 ? 0x11 : type == 0 ? 0x21 : 0x22;
            body.put((byte) (component + 1)).put((byte) sampling).put((byte) Math.min(component, quantizers - 1));
        }
        return new FrameHeader(
                new MarkerSegment(anyWide ? MarkerSegment.EXTENDED_FRAME : MarkerSegment.BASELINE_FRAME, body.array()),
                size);
    }

    /** One scan of all the components, of which the first has the luma tables. */
    MarkerSegment scanHeader() {
        int components = Byte.toUnsignedInt(segment.body[COUNT_AT]);
        ByteBuffer body = ByteBuffer.allocate(4 + 2 * components).put((byte) components);
        for (int component = 0; component < components; component++) {
            body.put(segment.body[COUNT_AT + 1 + 3 * component]).put((byte) (component == 0 ? 0 : 0x11));
        }
        return new MarkerSegment(
                MarkerSegment.SCAN, body.put(new byte[] {0, 63, 0}).array());
    }
}
