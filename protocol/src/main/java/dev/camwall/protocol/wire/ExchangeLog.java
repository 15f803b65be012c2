package dev.camwall.protocol.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.media.stream.StreamListener;
import dev.camwall.protocol.net.Transcript;
import java.util.stream.Stream;

/** Tells a listener of whole messages, line by line and with their secrets masked. */
public final class ExchangeLog {
    private ExchangeLog() {}

    /** Returns the message. */
    public static byte[] sent(byte[] message, StreamListener listener) {
        tell("> ", new String(message, ISO_8859_1).lines(), listener);
        return message;
    }

    /** The reason phrase is left out, as it may repeat the URL. */
    public static void received(String protocol, RtspReply reply, StreamListener listener) {
        tell("< ", Stream.of(protocol + " " + reply.status()), listener);
        tell("< ", Stream.concat(reply.headers().lines().stream(), reply.body().lines()), listener);
    }

    private static void tell(String direction, Stream<String> lines, StreamListener listener) {
        lines.filter(line -> !line.isEmpty())
                .forEach(line -> listener.onExchange(
                        () -> direction + Transcript.mask(new String(line.getBytes(ISO_8859_1), UTF_8))));
    }
}
