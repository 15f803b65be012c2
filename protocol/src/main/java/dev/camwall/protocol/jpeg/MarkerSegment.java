package dev.camwall.protocol.jpeg;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One marker segment of a JPEG file (T.81 B.1.1.4). */
final class MarkerSegment {
    static final int BASELINE_FRAME = 0xC0;
    static final int EXTENDED_FRAME = 0xC1;
    static final int PROGRESSIVE_FRAME = 0xC2;
    static final int HUFFMAN = 0xC4;
    static final int START_OF_IMAGE = 0xD8;
    static final int SCAN = 0xDA;
    static final int QUANTIZATION = 0xDB;
    static final int RESTART_INTERVAL = 0xDD;

    private static final int FILL = 0xFF;

    final int marker;

    /** Without the length. */
    final byte[] body;

    MarkerSegment(int marker, byte[] body) {
        this.marker = marker;
        this.body = body;
    }

    /** Reads as far as the scan header, or the end of the segments. Null if one is cut short. */
    static @Nullable List<MarkerSegment> readAll(ByteBuf bytes) {
        List<MarkerSegment> segments = new ArrayList<>();
        while (bytes.readableBytes() >= 2 && bytes.readUnsignedByte() == FILL) {
            int marker = bytes.getUnsignedByte(bytes.readerIndex());
            if (marker == FILL) {
                continue;
            }
            bytes.skipBytes(1);
            if (marker == START_OF_IMAGE) {
                continue;
            }
            int length = bytes.readableBytes() < 2 ? -1 : bytes.readUnsignedShort() - 2;
            if (length < 0 || length > bytes.readableBytes()) {
                return null;
            }
            segments.add(new MarkerSegment(marker, ByteBufUtil.getBytes(bytes.readSlice(length))));
            if (marker == SCAN) {
                break;
            }
        }
        return segments;
    }

    void writeTo(ByteArrayOutputStream out) {
        out.write(FILL);
        out.write(marker);
        out.write((body.length + 2) >> 8);
        out.write(body.length + 2);
        out.writeBytes(body);
    }
}
