package dev.camwall.simulator.stream;

import dev.camwall.simulator.net.Sockets;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** A connection's outgoing bytes, in order, so that a reply never lands inside a half-sent packet. Loop thread only. */
public final class SendQueue {
    private static final int PIECE_BYTES = 64 << 10;
    /** Media waits here once this much is in the channel's own queue. */
    private static final int MAX_UNSENT_BYTES = 256 << 10;

    private static final int MAX_WAITING_REPLIES = 256;
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    final Channel channel;
    private final Deque<ByteBuf> waiting = new ArrayDeque<>();
    private boolean blocked;
    private long blockedSinceNanos;

    public SendQueue(Channel channel) {
        this.channel = channel;
    }

    /** Takes ownership. A reply waits only for the frame that is on its way. */
    public void reply(ByteBuf bytes) {
        if (waiting.isEmpty()) {
            write(bytes);
            return;
        }
        waiting.add(bytes);
        if (waiting.size() > MAX_WAITING_REPLIES) {
            Sockets.close(channel);
        }
    }

    /** Takes ownership. */
    void add(ByteBuf bytes) {
        waiting.add(bytes);
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Sends as much as the client has room for, and returns whether it is time to queue more. */
    boolean drain() {
        release(Integer.MAX_VALUE);
        return waiting.isEmpty() && channel.isActive();
    }

    /** Sends up to this many bytes, and returns how many. */
    int release(int maxBytes) {
        int sent = 0;
        while (sent < maxBytes && !waiting.isEmpty() && hasRoom()) {
            ByteBuf head = waiting.getFirst();
            int length = Math.min(Math.min(PIECE_BYTES, maxBytes - sent), head.readableBytes());
            sent += length;
            write(length == head.readableBytes() ? waiting.removeFirst() : head.readRetainedSlice(length));
        }
        return sent;
    }

    /** Hands everything to the channel, which frees it if it is closed. */
    void flush() {
        while (!waiting.isEmpty()) {
            write(waiting.removeFirst());
        }
    }

    boolean isFull() {
        return channel.config().getWriteBufferHighWaterMark() - channel.bytesBeforeUnwritable() > MAX_UNSENT_BYTES;
    }

    /** Drops a client that has had no room for a long time. */
    private boolean hasRoom() {
        long now = channel.eventLoop().ticker().nanoTime();
        if (!blocked) {
            blockedSinceNanos = now;
        }
        blocked = isFull();
        if (blocked && now - blockedSinceNanos > PATIENCE_NANOS) {
            Sockets.close(channel);
        }
        return !blocked;
    }

    private void write(ByteBuf bytes) {
        channel.writeAndFlush(bytes).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }
}
