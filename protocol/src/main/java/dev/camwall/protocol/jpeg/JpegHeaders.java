package dev.camwall.protocol.jpeg;

import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes all of a JPEG file that comes before its scan data. A segment in ONVIF's extension overrides what the payload
 * header implies, and its tables and frame header may serve later pictures too.
 */
final class JpegHeaders {
    private static final byte[] UNUSABLE = {};

    private final QuantizationTables qualities = new QuantizationTables();
    private final JpegTables tables = new JpegTables();

    private FragmentHeader first = new FragmentHeader(0, 0, 0, 0, 0, 0);
    private @Nullable PictureSize announced;
    private @Nullable FrameHeader lastSent;

    JpegHeaders(@Nullable PictureSize announced) {
        this.announced = announced;
    }

    /** Starts a picture, and reads past its tables. Returns whether they are known. */
    boolean begin(FragmentHeader fragment, boolean extended, ByteBuf payload) {
        first = fragment;
        if (!extended) {
            tables.useStandardHuffman();
        }
        // With the extension, a Q of 0 keeps the tables of the picture before.
        if (extended && fragment.quality() == 0) {
            return true;
        }
        List<byte[]> quantizers = qualities.read(fragment.quality(), payload);
        if (quantizers.isEmpty()) {
            return false;
        }
        tables.useQuantizers(quantizers);
        return true;
    }

    /** Each packet with offset 0 repeats the table header. Returns whether it could be read. */
    boolean skipQuantizers(FragmentHeader fragment, ByteBuf payload) {
        return !qualities.read(fragment.quality(), payload).isEmpty();
    }

    /** Takes the picture's extensions, end to end. Empty if they cannot be read, or tables are missing. */
    byte[] write(byte[] extensions) {
        ByteBuf rest = Unpooled.wrappedBuffer(extensions);
        List<MarkerSegment> segments = MarkerSegment.readAll(rest);
        if (segments == null) {
            return UNUSABLE;
        }
        FrameHeader frame = null;
        MarkerSegment scan = null;
        int interval = first.restartInterval();
        MarkerSegment restarts =
                new MarkerSegment(MarkerSegment.RESTART_INTERVAL, new byte[] {(byte) (interval >> 8), (byte) interval});
        ByteArrayOutputStream out = new ByteArrayOutputStream(1024);
        out.write(0xFF);
        out.write(MarkerSegment.START_OF_IMAGE);
        for (MarkerSegment segment : segments) {
            switch (segment.marker) {
                case MarkerSegment.BASELINE_FRAME, MarkerSegment.EXTENDED_FRAME, MarkerSegment.PROGRESSIVE_FRAME ->
                    frame = FrameHeader.parse(segment);
                case MarkerSegment.QUANTIZATION, MarkerSegment.HUFFMAN -> {
                    if (!tables.define(segment)) {
                        return UNUSABLE;
                    }
                }
                case MarkerSegment.RESTART_INTERVAL -> restarts = segment;
                case MarkerSegment.SCAN -> scan = segment;
                default -> segment.writeTo(out);
            }
        }
        if (frame != null) {
            lastSent = frame;
            announced = frame.size();
        }
        if (tables.quantizers() == 0) {
            return UNUSABLE;
        }
        frame = frame != null ? frame : impliedFrame();
        tables.writeTo(out);
        restarts.writeTo(out);
        frame.segment().writeTo(out);
        (scan != null ? scan : frame.scanHeader()).writeTo(out);
        if (scan != null) {
            out.writeBytes(ByteBufUtil.getBytes(rest)); // scan data may begin in the extension
        }
        return out.toByteArray();
    }

    private FrameHeader impliedFrame() {
        if (lastSent != null && first.widthByte() == 0 && first.heightByte() == 0) {
            return lastSent;
        }
        PictureSize size = WrappedSizes.resolve(first.widthByte(), first.heightByte(), announced);
        return FrameHeader.of(first.type(), size, tables.quantizers(), tables.anyWide());
    }
}
