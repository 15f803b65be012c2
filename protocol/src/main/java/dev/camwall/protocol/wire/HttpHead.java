package dev.camwall.protocol.wire;

import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/** The head of the HTTP reply that opens a tunnel. What follows it is RTSP, whatever length it states. */
public final class HttpHead {
    private final TextMessage message = new TextMessage(true);

    /** Consumes what belongs to the head. Null until it is whole. */
    public @Nullable RtspReply read(ByteBuf in) {
        return message.read(in) ? message.asReply() : null;
    }
}
