package dev.camwall.simulator.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;

/** An RTSP response being put together. */
final class RtspReply {
    private final String status;
    private final StringBuilder headers = new StringBuilder();
    private String body = "";

    /** The status is a code and its reason, such as "404 Not Found". */
    RtspReply(String status) {
        this.status = status;
    }

    static RtspReply ok() {
        return new RtspReply("200 OK");
    }

    static RtspReply sdp(String description) {
        return ok().body("application/sdp", description);
    }

    RtspReply header(String name, String value) {
        headers.append(name).append(": ").append(value).append("\r\n");
        return this;
    }

    RtspReply body(String type, String text) {
        body = text;
        return header("Content-Type", type).header("Content-Length", Integer.toString(text.getBytes(UTF_8).length));
    }

    /** The caller owns the buffer. The sequence is empty when the request had none. */
    ByteBuf encode(String sequence) {
        String echo = sequence.isEmpty() ? "" : "CSeq: " + sequence + "\r\n";
        String text = "RTSP/1.0 " + status + "\r\n" + echo + "Server: camwall-simulator\r\n" + headers + "\r\n" + body;
        return Unpooled.wrappedBuffer(text.getBytes(UTF_8));
    }
}
