package dev.camwall.protocol.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.WebClient;
import dev.camwall.protocol.testing.RecordingListener;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebClientTest extends WebRig {
    private static final String DIGITS = "0123456789";

    private final RecordingListener heard = new RecordingListener();

    static String text(WebClient client, String url) {
        return text(client.get(url, 0, WebClient.TO_THE_END));
    }

    private static String text(WebClient.Download download) {
        try (download) {
            StringBuilder text = new StringBuilder();
            ByteBuffer buffer = ByteBuffer.allocateDirect(5000);
            while (download.read(buffer.clear()) >= 0) {
                text.append(ISO_8859_1.decode(buffer.flip()));
            }
            return text.toString();
        }
    }

    @Test
    void get_playlistThenSegments_sharesConnectionLoginAndCookie() throws IOException {
        DigestGate gate = new DigestGate("MD5", ", qop=auth");
        WebCamera camera = camera(request -> gate.guard(
                request,
                request.target().equals("/")
                        ? WebCamera.reply(
                                302,
                                "",
                                "Location: hls/index.m3u8",
                                "Set-Cookie: id=7; Path=/",
                                "Set-Cookie: s=1; Secure")
                        : WebCamera.reply(200, request.target() + " " + request.header("Cookie"))));
        WebClient client = client(camera.url("/"), DigestGate.LOGIN, heard);

        WebClient.Download playlist = client.get(camera.url("/"), 0, WebClient.TO_THE_END);
        assertThat(playlist.url()).isEqualTo(camera.url("/hls/index.m3u8"));
        assertThat(text(playlist)).isEqualTo("/hls/index.m3u8 id=7");
        assertThat(text(client, camera.url("/1.ts#t=2"))).isEqualTo("/1.ts id=7");

        assertThat(camera.asked).extracting(WebCamera.Asked::connection).containsExactly(0, 0, 0, 0);
        assertThat(heard.bytes).hasPositiveValue();
        assertThat(steps).contains(Step.LOGIN).endsWith(Step.FIRST_PACKET);
        assertThat(lines).contains("> GET /1.ts HTTP/1.1");
    }

    @ParameterizedTest
    @CsvSource({
        "Content-Length: 5000|Last-Modified: today, true",
        "Content-Length: 5000, false",
        "Content-Length: 0|ETag: a, false",
        "Connection: close, false",
        "Content-Length: 1073741824, false",
        "Content-Length: 1073741900|ETag: a, true",
        "Content-Length: 2147483647|Last-Modified: today, false",
        "Content-Length: 1000000000|Last-Modified: today, false",
        "Content-Length: 5000|ETag: a|Transfer-Encoding: chunked, false"
    })
    void get_withTheseHeaders_tellsAFileFromAStream(String headers, boolean isFile) throws IOException {
        try (WebClient.Download download = withHeaders(headers)) {
            assertThat(download.isFile()).isEqualTo(isFile);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Date: Tue, 01 Jan 2030 00:00:05 GMT; 2030-01-01T00:00:05Z",
                "Date: Tue, 01 Jan 2030 00:00:05 GMT|Age: 7; 2030-01-01T00:00:12Z",
                "Date: soon;",
                "Age: 7;"
            })
    void get_withTheseHeaders_tellsTheServersTime(String headers, Instant date) throws IOException {
        try (WebClient.Download download = withHeaders(headers)) {
            assertThat(download.date()).isEqualTo(date);
        }
    }

    private WebClient.Download withHeaders(String headers) throws IOException {
        WebCamera camera = camera(request -> "HTTP/1.1 200 OK\r\n" + headers.replace("|", "\r\n") + "\r\n\r\n");
        return client(camera.url("/"), null, heard).get(camera.url("/"), 0, WebClient.TO_THE_END);
    }

    @Test
    void get_manyCookies_keepsTheLatestAndForgetsTheExpired() throws IOException {
        String[] cookies = IntStream.rangeClosed(0, 100)
                .mapToObj(each -> each < 100 ? "Set-Cookie: c" + each + "=v" : "Set-Cookie: c98=; Max-Age=0")
                .toArray(String[]::new);
        WebCamera camera = camera(request -> WebCamera.reply(200, request.header("Cookie"), cookies));
        WebClient client = client(camera.url("/"), null, heard);
        assertThat(text(client, camera.url("/"))).isEmpty();
        assertThat(text(client, camera.url("/")).split("; "))
                .hasSize(31)
                .contains("c99=v")
                .doesNotContain("c98=v");
        assertThat(text(client(camera.url("/"), null, heard), camera.url("/"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2, 5, bytes=2-4, 206, 234, 234",
        "2, -1, bytes=2-, 206, 23456789, 23456789",
        "2, 5, bytes=2-4, 200, 0123456789, 234",
        "7, -1, bytes=7-, 200, 0123456789, 789",
        "10, -1, bytes=10-, 416, too far, ''"
    })
    void get_range_givesJustThoseBytes(long first, long end, String header, int status, String body, String expected)
            throws IOException {
        WebCamera camera = camera(request -> WebCamera.reply(status, body, "Content-Range: bytes 2-9/10"));
        assertThat(text(client(camera.url("/"), null, heard).get(camera.url("/a"), first, end)))
                .isEqualTo(expected);
        assertThat(camera.asked.get(0).header("Range")).isEqualTo(header);
    }

    @Test
    void read_slowReader_holdsTheServerBackAndLosesNothing() throws Exception {
        String body = DIGITS.repeat(400_000);
        WebCamera camera =
                camera(request -> WebCamera.reply(200, request.target().equals("/big") ? body : DIGITS));
        WebClient client = client(camera.url("/"), null, heard);
        WebClient.Download big = client.get(camera.url("/big"), 0, WebClient.TO_THE_END);
        until(() -> heard.bytes.get() > (256 << 10) + 100);
        pass(60);
        awaitTick();
        assertThat(heard.bytes).hasValueLessThan(512 << 10);
        assertThat(text(client, camera.url("/small"))).isEqualTo(DIGITS);
        assertThat(text(big).equals(body)).as("the whole body").isTrue();
    }

    @Test
    void read_silenceOrEarlyHangUp_failsAfterWhatCame() throws Exception {
        String start = WebCamera.reply(200, DIGITS).replace("56789", "");
        WebCamera camera = camera(request -> start + (request.target().equals("/cut") ? WebCamera.HANG_UP : ""));
        WebClient client = client(camera.url("/"), null, heard);
        assertThatThrownBy(() -> text(client, camera.url("/cut"))).hasMessageStartingWith("connection lost");

        WebClient.Download stalled = client.get(camera.url("/stall"), 0, WebClient.TO_THE_END);
        assertThat(stalled.read(ByteBuffer.allocate(10))).isEqualTo(5);
        pass(30);
        assertThatThrownBy(() -> text(stalled)).hasMessage("no answer: no data for 30 s");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "0", "4", "none", "99999999999999999999", "4\r\nContent-Length: 7"})
    void read_streamThatStatesAFalseLength_goesOnToItsEnd(String length) throws IOException {
        WebCamera camera = camera(request -> "HTTP/1.1 200 OK\r\nContent-Type: video/x-flv\r\nContent-Length: " + length
                + "\r\n\r\n" + DIGITS + WebCamera.HANG_UP);
        assertThat(text(client(camera.url("/"), null, heard), camera.url("/"))).isEqualTo(DIGITS);
    }

    @ParameterizedTest
    @CsvSource({"0, keep-alive, application/octet-stream", "10, close, video/mp2t"})
    void read_streamThatPausesAtItsFalseLength_goesOn(int length, String connection, String type) throws IOException {
        String reply = "HTTP/1.1 200 OK\r\nConnection: " + connection + "\r\nContent-Type: " + type
                + "\r\nContent-Length: " + length + "\r\n\r\n" + DIGITS.substring(0, length);
        WebCamera camera = camera(request -> reply);
        WebClient.Download download =
                client(camera.url("/"), null, heard).get(camera.url("/"), 0, WebClient.TO_THE_END);
        until(() -> heard.bytes.get() == reply.length());

        camera.send("more");

        ByteBuffer body = ByteBuffer.allocate(length + 4);
        while (body.hasRemaining()) {
            assertThat(download.read(body)).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"/configured, 30", "/low.m3u8?x, 30", "/1.ts, 5"})
    void get_noReply_failsAfterItsLimit(String path, int seconds) throws IOException {
        WebCamera camera = camera(request -> {
            if (request.target().equals("/first")) {
                return WebCamera.reply(200, "awake", "Connection: close");
            }
            nanos.addAndGet(TimeUnit.SECONDS.toNanos(seconds));
            return "";
        });
        WebClient client = client(camera.url("/configured"), null, heard);
        assertThat(text(client, camera.url("/first"))).isEqualTo("awake");
        assertThatThrownBy(() -> text(client, camera.url(path)))
                .hasMessage("no answer: no reply within " + seconds + " s");
    }

    @Test
    void get_playlistNamesAnotherHostOrScheme_sendsNoLoginAndOpensNothingElse() throws IOException {
        WebCamera other = otherHost(request -> BASIC_CHALLENGE);
        WebClient client = client(camera(request -> "").url("/"), DigestGate.LOGIN, heard);
        assertThatThrownBy(() -> text(client, other.url("/1.ts"))).hasMessageContaining("credentials are not sent");
        assertThatThrownBy(() -> text(client, other.url("/").replace("http:", "ftp:")))
                .hasMessageContaining("other than an http");
        assertThat(other.asked).hasSize(1);
        assertThat(other.logins()).isEmpty();
    }

    @Test
    void get_wrongPasswordInNewClients_isSentTwice() throws IOException {
        WebCamera camera = camera(request -> BASIC_CHALLENGE);
        for (int round = 0; round < 4; round++) {
            WebClient client = client(camera.url("/"), DigestGate.LOGIN, heard);
            assertThatThrownBy(() -> text(client, camera.url("/"))).hasMessageStartingWith("wrong password");
        }
        assertThat(camera.logins()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"true, ''", "true, head", "false, ''", "false, head"})
    void close_ofClientOrNetwork_failsTheWaitingCallAndLaterOnes(boolean ofClient, String sent) throws IOException {
        WebCamera camera = camera(
                request -> sent.isEmpty() ? "" : STREAM_HEAD.replace("\r\n\r\n", "\r\nContent-Length: 9\r\n\r\n"));
        WebClient client = client(camera.url("/"), null, heard);
        CompletableFuture<String> waiting = CompletableFuture.supplyAsync(() -> text(client, camera.url("/")));
        until(() -> !camera.asked.isEmpty() && (sent.isEmpty() || steps.contains(Step.FIRST_PACKET)));
        Runnable close = ofClient ? client::close : network::close;
        close.run();
        assertThatThrownBy(waiting::join).hasCauseInstanceOf(FaultException.class);
        assertThatThrownBy(() -> text(client, camera.url("/"))).isInstanceOf(FaultException.class);
    }
}
