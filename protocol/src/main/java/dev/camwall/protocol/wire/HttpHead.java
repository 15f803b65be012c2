package dev.camwall.protocol.wire;

import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/** The head of the HTTP reply that opens a tunnel. What follows it is RTSP, whatever length it states. */
public final class HttpHead implements Framer.Sink {
    private final TextMessage message = new TextMessage(true);
    private @Nullable RtspReply reply;

    /** Consumes what belongs to the head. Null until it is whole. */
    public @Nullable RtspReply read(ByteBuf in) {
        return message.read(in, this) ? reply : null;
    }

    @Override
    public void onReply(RtspReply whole) {
        reply = whole;
    }

    @Override
    public void onRequest(String method, Headers headers) {}

    @Override
    public void onFrame(int channel, ByteBuf bytes, int index, int length, long arrivalNanos) {}
}
