package dev.camwall.protocol.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpServer;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.testing.Images;
import dev.camwall.protocol.testing.RecordingListener;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ServerSocketFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StreamingTest extends WebRig {
    @ParameterizedTest
    @ValueSource(
            strings = {
                STREAM_HEAD + "--frame\r\n\r\n@\r\n--frame\r\n\r\n@",
                "HTTP/1.1 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=\"--b\"\r\n\r\n--b\r\n\r\n@\r\n--b\r\n\r\n@",
                "HTTP/1.0 200 OK\n\nContent-Type: image/jpeg\n\n@\n--b\nContent-Type: image/jpeg\n\n@",
                "HTTP/1.1 200\r\nContent-Type: text/html\r\n\r\n@@",
                "HTTP/1.1 200 OK\r\nContent-Length: -1\r\n\r\n--b\r\n\r\n@\r\n--b\r\n\r\n@",
                "HTTP/1.1 200 OK\r\nContent-Length: 0\r\nContent-Type: multipart/x-mixed-replace\r\n\r\n--b\r\n\r\n@\r\n--b\r\n\r\n@",
                "HTTP/1.1 200 OK\r\nContent-Length: 1e99\r\nContent-Length: 5\r\n\r\n@@",
                "HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n--b\r\n\r\n@\r\n--b\r\n\r\n@",
                "HTTP/1.1 200 OK\r\nContent-Type: image/jpeg\r\nContent-Length: 100\r\n\r\n@@",
                "\r\nICY 200 OK\r\nno colon\r\nMon, 04 Mar 2013 02:10:44 GMT\r\nServer : x\r\n y\r\n\r\n@@",
                "HTTP/1.1 200 OK\r\nContent-Type: image/jpeg\r\nContent-Length: 2147483647\r\n\r\n@@",
                "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nFFFF\r\n@@"
            })
    void open_anyFormOfStream_givesEachPictureWithoutWaitingForMore(String reply) throws IOException {
        RecordingListener heard =
                open(camera(request -> reply.replace("@", JPEG)).url("/"), null);
        awaitPictures(heard, 2);
        assertThat(heard.pictures()).containsExactly(Images.hex(JPEG), Images.hex(JPEG));
        assertThat(heard.bytes).hasValue(reply.replace("@", JPEG).length());
        assertThat(steps).containsExactly(Step.NAME, Step.CONNECT, Step.DESCRIBE, Step.FIRST_PACKET);
    }

    @Test
    void open_jdkServerWithBasicAndChunks_playsUntilItEnds() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(NetUtil.LOCALHOST4, 0), 0);
        server.createContext("/", exchange -> {
                    exchange.sendResponseHeaders(200, 0);
                    exchange.getResponseBody().write(Images.part(JPEG).repeat(9).getBytes(ISO_8859_1));
                    exchange.close();
                })
                .setAuthenticator(new BasicAuthenticator("cam", UTF_8) {
                    @Override
                    public boolean checkCredentials(String username, String password) {
                        return username.equals("viewer") && password.equals("p\u00e4ss:@#");
                    }
                });
        server.start();
        try {
            RecordingListener heard = open(
                    "http://127.0.0.1:" + server.getAddress().getPort(), new Credentials("viewer", "p\u00e4ss:@#"));
            assertFault(heard, Cause.DISCONNECTED, "ended the stream");
            assertThat(heard.pictures()).hasSize(9).containsOnly(Images.hex(JPEG));
        } finally {
            server.stop(0);
        }
    }

    @Test
    void open_partsWithAStatedLength_areARecordingAndGiveNoPicture() throws IOException {
        String reply = WebCamera.reply(200, Images.part(JPEG).repeat(3), "Content-Type: multipart/x-mixed-replace");
        RecordingListener heard = open(camera(request -> reply).url("/"), null);
        assertFault(heard, Cause.NOT_LIVE, "finished recording");
        assertThat(heard.units).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {100_000, 5_000_000, 999_999_999_999L})
    void open_partsAtACamerasPaceWithAStatedLength_play(long length) throws Exception {
        String head = STREAM_HEAD.replace("\r\n\r\n", "\r\nContent-Length: " + length + "\r\n\r\n");
        WebCamera camera = camera(request -> head + Images.part(JPEG));
        RecordingListener heard = open(camera.url("/"), null);
        until(() -> heard.bytes.get() == (head + Images.part(JPEG)).length());
        pass(1);
        assertThat(heard.units).isEmpty();

        camera.send(Images.part(JPEG).repeat(200));

        awaitPictures(heard, 200);
    }

    @Test
    void open_partsStatingTheFirstOnesLength_play() throws Exception {
        WebCamera camera = camera(request -> WebCamera.reply(200, Images.part(JPEG)) + Images.part(JPEG));
        RecordingListener heard = open(camera.url("/"), null);
        awaitPictures(heard, 1);
        camera.send(Images.part(JPEG));
        awaitPictures(heard, 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 1_000_000})
    void open_stillWithAFalseLength_isPolled(int length) throws IOException {
        String reply = "HTTP/1.0 200 OK\r\nContent-Length: " + length + "\r\n\r\n" + JPEG + WebCamera.HANG_UP;
        RecordingListener heard = open(camera(request -> reply).url("/"), null);
        awaitPictures(heard, 3);
        assertThat(heard.pictures()).containsOnly(Images.hex(JPEG));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 1_000_000})
    void open_stillWithAFalseLengthAndNoHangUp_isPolled(int length) throws IOException {
        String reply = "HTTP/1.1 200 OK\r\nContent-Length: " + length + "\r\n\r\n" + JPEG;
        RecordingListener heard = open(camera(request -> reply).url("/"), null);
        awaitPictures(heard, 2);
        assertThat(heard.pictures()).containsOnly(Images.hex(JPEG));
    }

    @Test
    void open_partsOfALargeStoredFile_areARecordingAtAnyPace() throws IOException {
        String head = STREAM_HEAD.replace("\r\n\r\n", "\r\nETag: a\r\nContent-Length: 73519204\r\n\r\n");
        RecordingListener heard =
                open(camera(request -> head + Images.part(JPEG)).url("/"), null);
        assertFault(heard, Cause.NOT_LIVE, "finished recording");
    }

    @Test
    void open_cameraWakesSlowlyAtEachStep_plays() throws Exception {
        WebCamera camera = camera(request -> "");
        RecordingListener heard = open(camera.url("/"), null);
        until(() -> !camera.asked.isEmpty());
        for (String next : List.of(STREAM_HEAD, Images.part(JPEG))) {
            pass(29);
            awaitTick();
            int before = heard.bytes.get();
            camera.send(next);
            until(() -> heard.bytes.get() == before + next.length() || !heard.faults.isEmpty());
        }
        awaitPictures(heard, 1);
    }

    @Test
    void open_hangUpInsideAPicture_dropsIt() throws IOException {
        String reply = STREAM_HEAD + Images.part(JPEG) + Images.part(JPEG).substring(0, 900) + WebCamera.HANG_UP;
        RecordingListener heard = open(camera(request -> reply).url("/"), null);
        assertFault(heard, Cause.DISCONNECTED, "");
        assertThat(heard.units).hasSize(1);
    }

    @Test
    void open_onlyBoundariesFollow_isNoAnswer() throws Exception {
        WebCamera camera = camera(request -> STREAM_HEAD + Images.part(JPEG));
        RecordingListener heard = open(camera.url("/"), null);
        awaitPictures(heard, 1);
        pass(4);
        int before = heard.bytes.get();
        camera.send("--frame\r\n\r\n");
        until(() -> heard.bytes.get() > before);
        pass(1);
        assertFault(heard, Cause.NO_ANSWER, "no video for 5 s");
    }

    @ParameterizedTest
    @CsvSource({"/video, 30", "/live/index.m3u8, 30"})
    void open_noReply_isNoAnswerAfterItsLimit(String path, int seconds) throws Exception {
        WebCamera camera = camera(request -> "");
        RecordingListener heard = open(camera.url(path), null);
        until(() -> !camera.asked.isEmpty());
        pass(seconds - 1);
        awaitTick();
        assertThat(heard.faults).isEmpty();
        pass(1);
        assertFault(heard, Cause.NO_ANSWER, "no reply within " + seconds + " s");
    }

    @ParameterizedTest
    @CsvSource({
        "401, LOGIN_NEEDED",
        "403, REFUSED",
        "404, NO_SUCH_STREAM",
        "429, DEVICE_FULL",
        "503, DEVICE_FULL",
        "500, BAD_REPLY",
        "302, BAD_REPLY"
    })
    void open_errorStatus_hasItsCause(int status, Cause cause) throws IOException {
        assertFault(open(camera(request -> WebCamera.reply(status, JPEG)).url("/"), null), cause, "");
    }

    static Stream<Arguments> wrongReplies() {
        return Stream.of(
                Arguments.of("RTSP/1.0 400 Bad Request\r\n\r\n", "answers in RTSP"),
                Arguments.of(WebCamera.reply(400, "", "Server: GStreamer RTSP server"), "may be an RTSP server"),
                Arguments.of("\25\3\3\0\2\2\120", "answers in TLS"),
                Arguments.of("SSH-2.0-x", "not valid HTTP"),
                Arguments.of("HTTP/1.1 hunter2\r\n\r\n", "not valid HTTP"),
                Arguments.of(
                        WebCamera.reply(200, "\n<!DOCTYPE html>", "Content-Type: image/jpeg"),
                        "a web page and not a stream"),
                Arguments.of(WebCamera.reply(200, "{\"error\": 1}"), "a web page and not a stream"),
                Arguments.of(
                        WebCamera.reply(200, "\37\213\10\0", "Content-Type: text/html"), "a web page and not a stream"),
                Arguments.of(WebCamera.reply(200, ""), "no whole picture"),
                Arguments.of(WebCamera.reply(200, JPEG.substring(0, 700)), "no whole picture"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("wrongReplies")
    void open_somethingElseAnswers_saysWhat(String reply, String words) throws IOException {
        assertFault(open(camera(request -> reply).url("/"), null), Cause.BAD_REPLY, words);
    }

    @Test
    void open_endlessHeader_isOverTheLimit() throws IOException {
        assertFault(
                open(
                        camera(request -> "HTTP/1.1 200 OK\r\nX: " + "x".repeat(70_000))
                                .url("/"),
                        null),
                Cause.OVER_LIMIT,
                "64 KiB");
    }

    @ParameterizedTest
    @CsvSource({
        "'//a/../b%2f|[c]?user=a&password=b!#^&x=%', '//a/../b%2f|[c]?user=a&password=b!#^&x=%'",
        "?a b, /?a%20b",
        "'', /",
        "/\u00e4, /\303\244"
    })
    void open_oddPathAndQuery_goOutAsTheyAre(String rest, String target) throws IOException {
        WebCamera camera = camera(request -> STILL);
        awaitPictures(open(camera.url(rest), null), 1);
        assertThat(camera.asked.get(0).target()).isEqualTo(target);
    }

    @Test
    void open_ipv6Literal_connectsAndNamesItInBrackets() throws IOException {
        assumeTrue(NetworkInterface.getByInetAddress(NetUtil.LOCALHOST6) != null, "this machine has no IPv6 loopback");
        WebCamera camera = cameraAt("::1", ServerSocketFactory.getDefault(), request -> STILL);
        awaitPictures(open(camera.url("/"), null), 1);
        assertThat("http://" + camera.asked.get(0).header("Host"))
                .isEqualTo(camera.url(""))
                .contains("[");
    }

    @Test
    void close_insideAPictureAndAfterTheNetwork_hangsUpWithNoFault() throws IOException {
        WebCamera camera = camera(request -> STREAM_HEAD + Images.part(JPEG) + JPEG.substring(0, 700));
        RecordingListener heard = open(camera.url("/"), null);
        awaitPictures(heard, 1);
        closeAll();
        until(() -> camera.openConnections.get() == 0);
        network.close();
        closeAll();
        assertThat(heard.faults).isEmpty();
    }
}
