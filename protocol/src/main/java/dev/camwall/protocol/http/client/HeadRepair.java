package dev.camwall.protocol.http.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamListener;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Mends the head of each reply before Netty's decoder, which refuses much that cameras send. It takes Content-Length
 * out, since the decoder would cut a stream off there. It names another protocol by its first few bytes.
 */
final class HeadRepair extends ChannelInboundHandlerAdapter {
    static final int MAX_HEAD_BYTES = 64 << 10;
    static final long NO_LENGTH = -1;

    private static final Pattern PROTOCOL = Pattern.compile("(?i)HTTP/|ICY ");
    private static final int PROTOCOL_CHARS = 5;
    private static final Pattern STATUS =
            Pattern.compile("(?i)(?:HTTP/(\\d\\.\\d)|HTTP/\\S*|ICY)\\s+(\\d{3})(?!\\d)(.*)");
    private static final Pattern FIELD = Pattern.compile("([\\w!#%&'*+.^|~-]+)[ \\t]*:(.*)", Pattern.DOTALL);

    private final StreamListener listener;
    private final StringBuilder head = new StringBuilder();
    private boolean inBody;
    private long statedLength = NO_LENGTH;

    HeadRepair(StreamListener listener) {
        this.listener = listener;
    }

    /** What comes next is another reply. */
    void expectHead() {
        inBody = false;
    }

    /** Of the latest head. One that is no number, or contradicts another, counts as none. */
    long statedLength() {
        return statedLength;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf bytes = (ByteBuf) message;
        try {
            listener.onBytes(bytes.readableBytes());
            while (!inBody && bytes.isReadable()) {
                if (endsHead((char) bytes.readUnsignedByte())) {
                    passHead(context);
                }
            }
            if (bytes.isReadable()) {
                context.fireChannelRead(bytes.retain());
            }
        } finally {
            bytes.release();
        }
    }

    private boolean endsHead(char next) {
        if (next == '\r' || (head.isEmpty() && next <= ' ' && next != '\25')) {
            return false;
        }
        head.append(next);
        if (head.length() == PROTOCOL_CHARS && !PROTOCOL.matcher(head).lookingAt()) {
            throw HttpFaults.notHttp(head.toString());
        } else if (head.length() > MAX_HEAD_BYTES) {
            throw FaultException.overLimit("a header block", MAX_HEAD_BYTES);
        }
        return next == '\n' && head.charAt(head.length() - 2) == '\n';
    }

    private void passHead(ChannelHandlerContext context) {
        List<String> lines = List.of(head.toString().replaceAll("\n[ \t]+", " ").split("\n"));
        head.setLength(0);
        Matcher status = STATUS.matcher(lines.get(0));
        if (!status.lookingAt()) {
            throw HttpFaults.notHttp("");
        } else if (status.group(2).startsWith("1")) {
            return;
        }
        StringBuilder mended = new StringBuilder("HTTP/")
                .append(Objects.requireNonNullElse(status.group(1), "1.0"))
                .append(" " + status.group(2) + " " + status.group(3).trim() + "\r\n");
        Set<String> lengths = new HashSet<>();
        for (String line : lines.subList(1, lines.size())) {
            Matcher field = FIELD.matcher(line);
            if (field.matches() && field.group(1).equalsIgnoreCase("Content-Length")) {
                lengths.addAll(List.of(field.group(2).trim().split("\\s*,\\s*")));
            } else if (field.matches()) {
                mended.append(field.group(1) + ": " + field.group(2).trim() + "\r\n");
            }
        }
        String length = String.join(",", lengths);
        statedLength = length.matches("\\d{1,18}") ? Long.parseLong(length) : NO_LENGTH;
        inBody = true;
        context.fireChannelRead(Unpooled.copiedBuffer(mended.append("\r\n"), ISO_8859_1));
    }
}
