package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.testing.Bytes;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.InputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TunnelTest {
    private static final String OPENED = "HTTP/1.0 200 OK\r\nContent-Length: 32767\r\n\r\n";
    private static final String CHALLENGE =
            "HTTP/1.1 401 No\r\nWWW-Authenticate: Digest realm=r, nonce=n\r\n\r\n<html>";

    @AutoClose
    private final Viewer viewer = new Viewer();

    @AutoClose
    private final ScriptedCamera camera = new ScriptedCamera("127.0.0.1");

    @AutoClose
    private final ServerSocket web = new ServerSocket(0, 50, NetUtil.LOCALHOST4);

    private final String url = "rtsp://127.0.0.1:" + web.getLocalPort() + "/media.amp?camera=1";

    TunnelTest() throws IOException {
        web.setSoTimeout(10_000);
    }

    @Test
    void play_webServerWithALoginThatEndsEachPost_playsAndTearsDown() throws Exception {
        StreamSource.Connection connection = viewer.open(url, TransportMode.HTTP);
        answerGet(CHALLENGE);
        try (Socket get = accept()) {
            String head = ScriptedCamera.readHead(get.getInputStream());
            assertThat(head).startsWith("GET /media.amp?camera=1 HTTP/1.0").contains("uri=\"/media.amp?camera=1\"");
            String cookie = head.lines()
                    .filter(line -> line.startsWith("x-sessioncookie"))
                    .findFirst()
                    .orElseThrow();
            get.getOutputStream().write(OPENED.getBytes(ISO_8859_1));
            for (int step = 0; step < 4; step++) {
                get.getOutputStream().write(camera.answer(readPost(cookie)));
            }
            viewer.awaitPictures(Bytes.SLICE);

            CompletableFuture<Void> closed = connection.close();

            assertThat(readPost(cookie)).startsWith("TEARDOWN " + url);
            assertThat(get.getInputStream().read()).isEqualTo(-1);
            closed.get(10, TimeUnit.SECONDS);
        }
    }

    @Test
    void open_wrongPassword_isRefusedAfterOneTry() throws IOException {
        viewer.open(url, TransportMode.HTTP);
        answerGet(CHALLENGE);
        answerGet(CHALLENGE);

        assertThat(viewer.awaitFault()).startsWith("wrong password");
    }

    @ParameterizedTest
    @CsvSource({"RTSP/1.0 400 Bad, web port", "HTTP/1.1 404 Not Found, no such stream", "HTTP/1.1 501 No, status 501"})
    void open_noTunnelThere_saysWhy(String statusLine, String words) throws IOException {
        viewer.open(url, TransportMode.HTTP);
        answerGet(statusLine + "\r\n\r\n");

        assertThat(viewer.awaitFault()).contains(words);
    }

    @Test
    void open_noReply_isNoAnswerAndHangsUp() throws IOException {
        viewer.open(url, TransportMode.HTTP);
        try (Socket get = accept()) {
            ScriptedCamera.readHead(get.getInputStream());
            viewer.passMillis(30_000);

            assertThat(viewer.awaitFault()).startsWith("no answer");
            assertThat(get.getInputStream().read()).isEqualTo(-1);
        }
    }

    private Socket accept() throws IOException {
        Socket socket = web.accept();
        socket.setSoTimeout(10_000);
        return socket;
    }

    private void answerGet(String reply) throws IOException {
        try (Socket get = accept()) {
            ScriptedCamera.readHead(get.getInputStream());
            get.getOutputStream().write(reply.getBytes(ISO_8859_1));
        }
    }

    private String readPost(String cookie) throws IOException {
        try (Socket post = accept()) {
            InputStream in = post.getInputStream();
            assertThat(ScriptedCamera.readHead(in))
                    .startsWith("POST /media.amp")
                    .contains(cookie, "Authorization: Digest");
            post.shutdownOutput();
            return new String(Base64.getDecoder().decode(in.readAllBytes()), ISO_8859_1);
        }
    }
}
