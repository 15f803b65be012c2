package dev.camwall.simulator.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RequestFramerTest {
    @Test
    void decode_splitAtAnyByte_yieldsTheSameRequests() {
        String wire = "GET_PARAMETER * RTSP/1.0\r\ncseq:1\r\nContent-Length: 4\r\n\r\n$abc"
                + "$\u0001\u0000\u0005\r\n\r\n$\r\n"
                + "TEARDOWN * RTSP/1.0\r\nCSeq: 2\r\n\r\n";
        for (int cut = 1; cut < wire.length(); cut++) {
            assertThat(decode(wire.substring(0, cut), wire.substring(cut)))
                    .containsExactly("GET_PARAMETER 1", "TEARDOWN 2");
        }
    }

    @Test
    void decode_malformedOrEndlessHead_isRefused() {
        for (String wire : List.of(
                "A".repeat(RequestFramer.MAX_HEAD_BYTES),
                "PLAY * RTSP/1.0\r\nContent-Length: -1\r\n\r\n",
                "PLAY * RTSP/1.0\r\nCSeq\r\n\r\n")) {
            assertThatThrownBy(() -> decode(wire)).isInstanceOf(DecoderException.class);
        }
    }

    private static List<String> decode(String... pieces) {
        EmbeddedChannel channel = new EmbeddedChannel(new RequestFramer());
        for (String piece : pieces) {
            channel.writeInbound(Unpooled.copiedBuffer(piece, UTF_8));
        }
        channel.finish();
        return channel.inboundMessages().stream()
                .map(RtspRequest.class::cast)
                .map(request -> request.method() + " " + request.header("CSeq"))
                .toList();
    }
}
