package dev.camwall.protocol.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import io.netty.buffer.ByteBuf;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One reply or request, while its bytes come in. Lines end in LF or CRLF. */
final class TextMessage {
    private static final int MAX_HEAD_BYTES = 64 << 10;
    private static final int MAX_HEADERS = 256;
    private static final int MAX_BODY_BYTES = 256 << 10;

    private static final Pattern STATUS_LINE = Pattern.compile("(RTSP|HTTP)/\\d\\.\\d\\s+(\\d{3})(?!\\d)");
    private static final Pattern REQUEST_LINE = Pattern.compile("([A-Z_]+) +\\S++ +RTSP/\\d\\.\\d");

    private final boolean http;
    private final StringBuilder text = new StringBuilder();
    private final List<String> headerLines = new ArrayList<>();
    private @Nullable Headers headers;
    private boolean started;
    private int status;
    private String method = "";
    private int headBytes;
    private int bodyBytes;

    /** An HTTP reply is read without its body. */
    TextMessage(boolean http) {
        this.http = http;
    }

    /** Consumes what belongs to this message. Returns true once it is whole. */
    boolean read(ByteBuf in) {
        while (headers == null && in.isReadable()) {
            readHead((char) in.readUnsignedByte());
        }
        if (headers == null) {
            return false;
        }
        text.append(in.readCharSequence(Math.min(bodyBytes - text.length(), in.readableBytes()), ISO_8859_1));
        return text.length() == bodyBytes;
    }

    /** Once it is whole. */
    void handTo(Framer.Sink sink) {
        if (method.isEmpty()) {
            sink.onReply(asReply());
        } else {
            sink.onRequest(method, Objects.requireNonNull(headers));
        }
    }

    RtspReply asReply() {
        return new RtspReply(status, Objects.requireNonNull(headers), text.toString());
    }

    private void readHead(char next) {
        if (++headBytes > MAX_HEAD_BYTES) {
            throw FaultException.overLimit("a header block", MAX_HEAD_BYTES);
        }
        if (next == '\n') {
            endLine(text.toString());
            text.setLength(0);
        } else if (!started && (text.isEmpty() ? next < 'A' || next > 'Z' : next < '\t')) {
            throw notRtsp();
        } else if (next != '\r') {
            text.append(next);
        }
    }

    private void endLine(String line) {
        if (!started) {
            readStartLine(line);
            started = true;
        } else if (line.isEmpty()) {
            headers = new Headers(headerLines);
            long length = http ? 0 : headers.number("Content-Length");
            if (length > MAX_BODY_BYTES) {
                throw FaultException.overLimit("a message body", MAX_BODY_BYTES);
            }
            bodyBytes = (int) Math.max(0, length);
        } else if (headerLines.size() == MAX_HEADERS) {
            throw new FaultException(Cause.OVER_LIMIT, "a message with more than " + MAX_HEADERS + " headers");
        } else {
            headerLines.add(line);
        }
    }

    private void readStartLine(String line) {
        Matcher reply = STATUS_LINE.matcher(line);
        Matcher request = REQUEST_LINE.matcher(line);
        // Stray bytes may run into the status line.
        if (reply.find() && reply.group(1).equals("HTTP") == http) {
            status = Integer.parseInt(reply.group(2));
        } else if (!http && request.lookingAt()) {
            method = request.group(1);
        } else if (line.startsWith("HTTP/")) {
            throw new FaultException(
                    Cause.BAD_REPLY,
                    "this port answers in HTTP; RTSP is usually on port 554, and a tunnel needs transport: http");
        } else {
            throw notRtsp();
        }
    }

    private FaultException notRtsp() {
        return new FaultException(
                Cause.BAD_REPLY,
                http
                        ? "this port does not answer in HTTP; a tunnel needs the camera's web port"
                        : "received bytes that are neither RTSP nor an interleaved packet");
    }
}
