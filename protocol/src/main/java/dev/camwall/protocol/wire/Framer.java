package dev.camwall.protocol.wire;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import org.jspecify.annotations.Nullable;

/**
 * Splits a connection's bytes into replies, requests and interleaved frames, which may come in any order. Frames are
 * lent straight from the read buffer. Only one that straddles two reads is copied, where a cumulating decoder would
 * copy the whole of the next read too.
 */
public final class Framer implements AutoCloseable {
    private static final int FRAME_HEADER_BYTES = 4;
    private static final int USUAL_FRAME_BYTES = 2048;

    /** Hears of each whole item. */
    public interface Sink {
        void onReply(RtspReply reply);

        void onRequest(String method, Headers headers);

        /** Borrows the bytes, the first of which came at the given time. */
        void onFrame(int channel, ByteBuf bytes, int index, int length, long arrivalNanos);
    }

    private final Sink sink;
    private final ByteBuf partialFrame;
    private long partialArrivalNanos;
    private @Nullable TextMessage message;

    public Framer(ByteBufAllocator allocator, Sink sink) {
        this.sink = sink;
        this.partialFrame = allocator.directBuffer(USUAL_FRAME_BYTES);
    }

    /** Borrows the buffer and consumes all of it. After an exception the framer has lost its place for good. */
    public void feed(ByteBuf in, long nowNanos) {
        while (in.isReadable()) {
            if (message != null) {
                if (message.read(in, sink)) {
                    message = null;
                }
            } else if (partialFrame.isReadable()) {
                continueFrame(in);
            } else {
                begin(in, nowNanos);
            }
        }
    }

    private void begin(ByteBuf in, long nowNanos) {
        int at = in.readerIndex();
        switch (in.getByte(at)) {
            case '$' -> {
                int size = frameBytes(in);
                if (size <= in.readableBytes()) {
                    in.skipBytes(size);
                    emit(in, at, size, nowNanos);
                } else {
                    partialArrivalNanos = nowNanos;
                    partialFrame.writeBytes(in);
                }
            }
            // Stray line ends, and the terminator of a C string, come between messages.
            case '\r', '\n', ' ', 0 -> in.skipBytes(1);
            default -> message = new TextMessage(false);
        }
    }

    private void continueFrame(ByteBuf in) {
        int missing = frameBytes(partialFrame) - partialFrame.readableBytes();
        partialFrame.writeBytes(in, Math.min(missing, in.readableBytes()));
        int size = partialFrame.readableBytes();
        if (size == frameBytes(partialFrame)) {
            emit(partialFrame, 0, size, partialArrivalNanos);
            partialFrame.clear();
        }
    }

    /** The frame's size with its header, as far as the bytes so far tell. */
    private static int frameBytes(ByteBuf frame) {
        boolean headerIsWhole = frame.readableBytes() >= FRAME_HEADER_BYTES;
        return FRAME_HEADER_BYTES + (headerIsWhole ? frame.getUnsignedShort(frame.readerIndex() + 2) : 0);
    }

    private void emit(ByteBuf bytes, int at, int size, long arrivalNanos) {
        int channel = bytes.getUnsignedByte(at + 1);
        sink.onFrame(channel, bytes, at + FRAME_HEADER_BYTES, size - FRAME_HEADER_BYTES, arrivalNanos);
    }

    @Override
    public void close() {
        partialFrame.release();
    }
}
