package dev.camwall.protocol.wire;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Splits a connection's bytes into replies, requests and interleaved frames, which may come in any order. Frames are
 * lent straight from the read buffer. Only one that straddles two reads is copied, where a cumulating decoder would
 * copy the whole of the next read too.
 *
 * <p>Some cameras put stray bytes between frames, and those may look like the start of anything. So only a frame that
 * holds the track's next packet is taken on trust. Whatever else is being read gives way as soon as such a frame begins.
 * While there is no track to follow, a frame gives way to a reply.
 */
public final class Framer implements AutoCloseable {
    private static final int FRAME_HEADER_BYTES = 4;
    private static final int RTP_HEADER_BYTES = 12;
    private static final int TELLING_BYTES = FRAME_HEADER_BYTES + RTP_HEADER_BYTES;
    private static final int USUAL_FRAME_BYTES = 2048;
    private static final int TEXT_STEP_BYTES = 256;
    private static final int NO_CHANNEL = -1;
    private static final String REPLY_START = "RTSP/1.0 ";

    /** Hears of each whole item. */
    public interface Sink {
        void onReply(RtspReply reply);

        void onRequest(String method, Headers headers);

        /** Borrows the bytes, the first of which came at the given time. */
        void onFrame(int channel, ByteBuf bytes, int index, int length, long arrivalNanos);

        default void onStrayBytes(int count) {}
    }

    /** Knows the track's next packet by its fixed RTP header, which begins at the index. */
    @FunctionalInterface
    public interface NextPacket {
        boolean beginsAt(ByteBuf bytes, int index);
    }

    private enum Match {
        NO,
        NEEDS_MORE,
        YES
    }

    private final Sink sink;
    private final ByteBuf pending;
    private long pendingArrivalNanos;
    private int wantedBytes;
    private int searchedBytes;
    private @Nullable TextMessage message;
    private int messageBytes;
    private int trackChannel = NO_CHANNEL;
    private NextPacket nextPacket = (bytes, index) -> false;
    private boolean speaksRtsp;
    private boolean amidStrayBytes;

    /** From then on not even the next packet is trusted, as the camera may break off inside one. */
    private boolean hadStrayBytes;

    public Framer(ByteBufAllocator allocator, Sink sink) {
        this.sink = sink;
        this.pending = allocator.directBuffer(USUAL_FRAME_BYTES);
    }

    /** The track's packets will come on this channel. */
    public void follow(int channel, NextPacket next) {
        trackChannel = channel;
        nextPacket = next;
    }

    /** Borrows the buffer and consumes all of it. After an exception the framer has lost its place for good. */
    public void feed(ByteBuf in, long nowNanos) {
        while (in.isReadable()) {
            if (pending.isReadable()) {
                pending.writeBytes(in, Math.min(wantedBytes, in.readableBytes()));
                while (pending.isReadable() && take(pending, pendingArrivalNanos)) {
                    pendingArrivalNanos = nowNanos;
                }
                pending.discardReadBytes();
            } else if (!take(in, nowNanos)) {
                pendingArrivalNanos = nowNanos;
                pending.writeBytes(in);
            }
        }
    }

    /** Returns false if it cannot go on without more bytes. */
    private boolean take(ByteBuf in, long arrivalNanos) {
        int at = in.readerIndex();
        Match next = match(in, at);
        if (next == Match.NEEDS_MORE) {
            return await(TELLING_BYTES - in.readableBytes());
        } else if (message != null && next == Match.NO) {
            readText(message, in);
            return true;
        } else if (message != null) {
            dropMessage();
        }
        byte first = in.getByte(at);
        if (first == '$' && (next == Match.YES || !amidStrayBytes || isTrackFrame(in, at))) {
            return takeFrame(in, next == Match.YES, arrivalNanos);
        } else if (amidStrayBytes && first != 'R') {
            skipStray(in, 1);
        } else if (first == '\r' || first == '\n' || first == ' ' || first == 0) {
            // Line ends, and the terminator of a C string, come between messages.
            in.skipBytes(1);
        } else {
            message = new TextMessage(false);
            messageBytes = 0;
        }
        return true;
    }

    private boolean takeFrame(ByteBuf in, boolean holdsNextPacket, long arrivalNanos) {
        int at = in.readerIndex();
        int size = FRAME_HEADER_BYTES + (in.isReadable(FRAME_HEADER_BYTES) ? in.getUnsignedShort(at + 2) : 0);
        if (!holdsNextPacket || hadStrayBytes) {
            int end = Math.min(at + size, in.writerIndex());
            int from = at + Math.max(1, searchedBytes);
            boolean hasTrack = trackChannel != NO_CHANNEL;
            int found = hasTrack ? search(in, from, end) : searchReply(in, from, end);
            searchedBytes = found - at;
            if (found < end && (hasTrack ? match(in, found) : matchReply(in, found)) == Match.YES) {
                skipStray(in, found - at);
                return true;
            } else if (found < end && !(holdsNextPacket && in.isReadable(size))) {
                return await(TELLING_BYTES);
            }
        }
        if (!in.isReadable(size)) {
            return await(size - in.readableBytes());
        }
        searchedBytes = 0;
        amidStrayBytes = false;
        in.skipBytes(size);
        sink.onFrame(in.getUnsignedByte(at + 1), in, at + FRAME_HEADER_BYTES, size - FRAME_HEADER_BYTES, arrivalNanos);
        return true;
    }

    private void readText(TextMessage text, ByteBuf in) {
        int at = in.readerIndex();
        ByteBuf part = in.slice(at, search(in, at + 1, Math.min(at + TEXT_STEP_BYTES, in.writerIndex())) - at);
        boolean whole;
        try {
            whole = text.read(part);
        } catch (FaultException failure) {
            // Before the video, a reply that is too large is a real one.
            if (!speaksRtsp || (failure.fault().cause() == Cause.OVER_LIMIT && trackChannel == NO_CHANNEL)) {
                throw failure;
            }
            in.skipBytes(part.readerIndex());
            messageBytes += part.readerIndex();
            dropMessage();
            return;
        }
        in.skipBytes(part.readerIndex());
        messageBytes += part.readerIndex();
        if (whole) {
            message = null;
            speaksRtsp = true;
            amidStrayBytes = false;
            text.handTo(sink);
        }
    }

    private void dropMessage() {
        message = null;
        countStray(messageBytes);
    }

    private void skipStray(ByteBuf in, int count) {
        in.skipBytes(count);
        searchedBytes = 0;
        countStray(count);
    }

    private void countStray(int count) {
        amidStrayBytes = true;
        hadStrayBytes = true;
        sink.onStrayBytes(count);
    }

    private boolean await(int count) {
        wantedBytes = count;
        return false;
    }

    /** Where the next packet's frame begins or may begin, or else the end. */
    private int search(ByteBuf in, int from, int end) {
        int at = from;
        while (at < end && (at = in.indexOf(at, end, (byte) '$')) >= 0) {
            if (match(in, at) != Match.NO) {
                return at;
            }
            at++;
        }
        return end;
    }

    private static int searchReply(ByteBuf in, int from, int end) {
        return IntStream.range(from, end)
                .filter(at -> matchReply(in, at) != Match.NO)
                .findFirst()
                .orElse(end);
    }

    private static Match matchReply(ByteBuf in, int at) {
        for (int i = 0; i < REPLY_START.length(); i++) {
            if (at + i == in.writerIndex()) {
                return Match.NEEDS_MORE;
            } else if (in.getByte(at + i) != REPLY_START.charAt(i)) {
                return Match.NO;
            }
        }
        return Match.YES;
    }

    private Match match(ByteBuf in, int at) {
        int left = in.writerIndex() - at;
        if (in.getByte(at) != '$'
                || trackChannel == NO_CHANNEL
                || (left > 1 && in.getUnsignedByte(at + 1) != trackChannel)
                || (left >= FRAME_HEADER_BYTES && in.getUnsignedShort(at + 2) < RTP_HEADER_BYTES)) {
            return Match.NO;
        } else if (left < TELLING_BYTES) {
            return Match.NEEDS_MORE;
        }
        return nextPacket.beginsAt(in, at + FRAME_HEADER_BYTES) ? Match.YES : Match.NO;
    }

    /** The camera may have changed its SSRC or its count amid the stray bytes. */
    private boolean isTrackFrame(ByteBuf in, int at) {
        return in.isReadable(TELLING_BYTES)
                && in.getUnsignedByte(at + 1) == trackChannel
                && in.getUnsignedShort(at + 2) >= RTP_HEADER_BYTES
                && in.getUnsignedByte(at + FRAME_HEADER_BYTES) >> 6 == 2;
    }

    @Override
    public void close() {
        pending.release();
    }
}
