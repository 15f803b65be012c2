package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.FaultException;
import dev.camwall.protocol.auth.Authenticator;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.sdp.SessionDescription;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.url.ControlUrls;
import dev.camwall.protocol.url.RtspUrl;
import dev.camwall.protocol.wire.Framer;
import dev.camwall.protocol.wire.Headers;
import dev.camwall.protocol.wire.HttpHead;
import dev.camwall.protocol.wire.RtspReply;
import dev.camwall.protocol.wire.SessionHeader;
import dev.camwall.protocol.wire.TransportHeader;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.util.ArrayList;
import java.util.List;

/** The framer, and every parser of a header, a URL or a description. */
public final class TextFuzz {
    private TextFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        assertThat(frame(bytes, 7)).isEqualTo(frame(bytes, bytes.length));
        String text = new String(bytes, ISO_8859_1);
        SessionHeader.parse(text);
        assertThat(TransportHeader.parse(text, TransportHeader.Kind.UNICAST)
                        .ports()
                        .rtcp())
                .isBetween(0, 65_535);
        RtspUrl.parse(Conversation.URL).follow(text).ifPresent(RtspUrl::path);
        attempt(() -> new HttpHead().read(Unpooled.wrappedBuffer(bytes)));
        attempt(() -> new SessionDescription(text).videoFormats().forEach(TrackFormat::parameterSetHints));
        attempt(() -> answer(List.of(text)));
        try {
            RtspUrl url = RtspUrl.parse(text);
            url.loginInPath();
            assertThat(url.portOr(1)).isBetween(1, 65_535);
        } catch (IllegalArgumentException refused) {
            assertThat(refused).hasMessageStartingWith("expected ");
        }
    }

    private static String answer(List<String> challenges) {
        Authenticator authenticator = new Authenticator(new Credentials("viewer", "hunter2"));
        authenticator.onUnauthorized(challenges);
        return authenticator.authorize("OPTIONS", Conversation.URL);
    }

    private static void attempt(Runnable parser) {
        try {
            parser.run();
        } catch (FaultException typed) {
            assertThat(typed.fault().detail()).isNotBlank();
        }
    }

    private static List<String> frame(byte[] bytes, int bytesPerRead) {
        List<String> items = new ArrayList<>();
        UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(true);
        Framer.Sink sink = new Framer.Sink() {
            @Override
            public void onReply(RtspReply reply) {
                Headers headers = reply.headers();
                ControlUrls urls = new ControlUrls(RtspUrl.parse(Conversation.URL), headers);
                items.add(reply.status() + urls.resolve(reply.body()) + headers.number("CSeq"));
                assertThat(urls.base()).doesNotContain("\r", "\n");
                attempt(() ->
                        assertThat(answer(headers.all("WWW-Authenticate"))).doesNotContain("\r", "\n"));
            }

            @Override
            public void onRequest(String method, Headers headers) {
                items.add(method + headers.first("CSeq"));
            }

            @Override
            public void onFrame(int channel, ByteBuf frame, int index, int length, long arrivalNanos) {
                items.add(channel + ByteBufUtil.hexDump(frame, index, length));
            }
        };
        try (Framer framer = new Framer(allocator, sink)) {
            for (int at = 0; at < bytes.length; at += bytesPerRead) {
                framer.feed(Unpooled.wrappedBuffer(bytes, at, Math.min(bytesPerRead, bytes.length - at)), 0);
            }
        } catch (FaultException typed) {
            items.add(typed.getMessage());
        }
        assertThat(allocator.metric().usedDirectMemory()).as("leaked bytes").isZero();
        return items;
    }
}
