package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamSource.Connection;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.RecordingListener;
import dev.camwall.protocol.wire.RtspWriter;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RtspSourceTest {
    private final AtomicLong nanos = new AtomicLong();
    private final Network network = new Network(1, nanos::get);
    private final RecordingListener heard = new RecordingListener();
    private ServerSocket server;
    private RtspSource source;

    @BeforeEach
    void listen() throws IOException {
        server = new ServerSocket(0, 50, NetUtil.LOCALHOST4);
        server.setSoTimeout(10_000);
        source = new RtspSource(
                network,
                "rtsp://127.0.0.1:" + server.getLocalPort() + "/password=x",
                null,
                TransportMode.TCP,
                Trust.DEFAULT,
                TrackKind.VIDEO);
    }

    @AfterEach
    void close() throws IOException {
        network.close();
        server.close();
    }

    @Test
    void open_nothingListens_isRefused() throws IOException {
        server.close();
        source.open(heard);
        awaitFault(Cause.REFUSED);
    }

    @Test
    void open_serverSaysNothing_isNoAnswerAndHangsUp() throws IOException {
        source.open(heard);
        try (Socket camera = server.accept()) {
            readRequest(camera);
            nanos.addAndGet(TimeUnit.SECONDS.toNanos(30));
            awaitFault(Cause.NO_ANSWER);
            assertThat(camera.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void open_serverResets_isDisconnected() throws IOException {
        source.open(heard);
        try (Socket camera = server.accept()) {
            readRequest(camera);
            camera.setSoLinger(true, 0);
        }
        awaitFault(Cause.DISCONNECTED);
    }

    @Test
    void close_whilePlaying_sendsTeardownThenHangsUp() throws Exception {
        Connection connection = source.open(heard);
        try (Socket camera = server.accept()) {
            for (int step = 0; step < 4; step++) {
                String body = step == 1 ? Conversation.SDP : "";
                String reply = Conversation.replyTo(readRequest(camera), 200, body, "Session: abc");
                camera.getOutputStream().write(reply.getBytes(ISO_8859_1));
            }
            camera.getOutputStream().write(RtspWriter.frame(0, Bytes.rtp(1, 96, 0, 0, true, Bytes.SLICE)));
            await().until(() -> !heard.units.isEmpty());

            CompletableFuture<Void> closed = connection.close();

            assertThat(readRequest(camera)).startsWith("TEARDOWN ").contains("Session: abc");
            assertThat(camera.getInputStream().read()).isEqualTo(-1);
            closed.get(10, TimeUnit.SECONDS);
            connection.close().get(10, TimeUnit.SECONDS);
        }
        assertThat(heard.pictures()).containsExactly(Bytes.annexB(Bytes.SLICE));
        assertThat(heard.faults).isEmpty();
    }

    @Test
    void close_atOnceOrAfterTheNetwork_completesWithoutAFault() throws Exception {
        Connection connection = source.open(heard);
        connection.close().get(10, TimeUnit.SECONDS);
        network.close();
        connection.close().get(10, TimeUnit.SECONDS);
        assertThat(heard.faults).isEmpty();
    }

    private void awaitFault(Cause cause) {
        await().until(() -> !heard.faults.isEmpty());
        assertThat(heard.causes()).containsExactly(cause);
        assertThat(heard.faults.get(0).message()).doesNotContain("password");
    }

    private static String readRequest(Socket camera) throws IOException {
        camera.setSoTimeout(10_000);
        StringBuilder request = new StringBuilder();
        while (request.indexOf("\r\n\r\n") < 0) {
            int next = camera.getInputStream().read();
            assertThat(next).as("after %s", request).isNotNegative();
            request.append((char) next);
        }
        return request.toString();
    }
}
