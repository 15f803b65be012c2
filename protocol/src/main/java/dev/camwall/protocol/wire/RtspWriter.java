package dev.camwall.protocol.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Pattern;

/** The bytes that the client sends. Text has one char for each byte. */
public final class RtspWriter {
    private static final Pattern BREAKS_REQUEST_LINE = Pattern.compile("[\\x00-\\x20]");

    private RtspWriter() {}

    /** Blanks and control characters would break a request line. All else goes out as it is. */
    public static String escape(String url) {
        return BREAKS_REQUEST_LINE
                .matcher(url)
                .replaceAll(
                        found -> "%" + HexFormat.of().withUpperCase().toHexDigits((byte) url.charAt(found.start())));
    }

    public static byte[] request(String method, String url, int sequence, Map<String, String> headers) {
        return message(method + " " + url + " RTSP/1.0\r\nCSeq: " + sequence, headers);
    }

    public static byte[] message(String start, Map<String, String> headers) {
        StringBuilder text = new StringBuilder(start + "\r\n");
        // No value, whether a user's or a camera's, may start a line of its own.
        headers.forEach((name, value) -> text.append(name)
                .append(": ")
                .append(value.replace('\r', ' ').replace('\n', ' '))
                .append("\r\n"));
        return text.append("\r\n").toString().getBytes(ISO_8859_1);
    }

    /** Answers a camera's own request: yes to one that only checks for life, else not implemented. */
    public static byte[] replyTo(String method, Headers request) {
        String status = method.equals("OPTIONS") || method.equals("GET_PARAMETER") ? "200 OK" : "501 Not Implemented";
        return ("RTSP/1.0 " + status + "\r\nCSeq: " + Math.max(0, request.number("CSeq")) + "\r\n\r\n")
                .getBytes(ISO_8859_1);
    }

    /** RFC 2326 10.12. */
    public static byte[] frame(int channel, byte[] packet) {
        return ByteBuffer.allocate(4 + packet.length)
                .put((byte) '$')
                .put((byte) channel)
                .putShort((short) packet.length)
                .put(packet)
                .array();
    }
}
