package dev.camwall.protocol.rtsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.lockout.LoginGuard;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.url.RtspUrl;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RtspRedirectTest {
    @AutoClose
    private final Viewer viewer = new Viewer();

    @AutoClose
    private final ScriptedCamera first = new ScriptedCamera("127.0.0.1");

    @AutoClose
    private final ScriptedCamera second = new ScriptedCamera("127.0.0.1");

    RtspRedirectTest() throws IOException {}

    @ParameterizedTest
    @CsvSource({"OPTIONS, 301", "DESCRIBE, 302", "SETUP, 302", "PLAY, 307"})
    void redirect_toAnotherPortOfTheHost_logsInThere(String method, int status) {
        first.script = request -> request.startsWith(method)
                ? Conversation.replyTo(request, status, "", "Location: " + second.url() + "?token=a|b")
                : null;
        second.script = RtspRedirectTest::askForLogin;
        viewer.open(first.url(), TransportMode.TCP);

        viewer.awaitPictures(Bytes.SLICE);
        assertThat(second.requests.get(1)).startsWith("OPTIONS " + second.url() + "?token=a|b ");
        assertThat(viewer.heard.detours).singleElement().asString().doesNotContain("token");
    }

    @Test
    void redirect_toAnotherHostThatAsksForALogin_sendsNone() {
        String location = second.url().replace("127.0.0.1", "localhost");
        first.script = request -> request.contains("Authorization")
                ? Conversation.replyTo(request, 302, "", "Location: " + location)
                : askForLogin(request);
        second.script = RtspRedirectTest::askForLogin;
        viewer.open(first.url(), TransportMode.TCP);

        assertThat(viewer.awaitFault()).startsWith("password needed").contains("localhost", "another host");
        assertThat(second.requests).singleElement().asString().doesNotContain("Authorization");
    }

    @Test
    void redirect_inACircle_stopsAfterFive() {
        first.script = request -> Conversation.replyTo(request, 302, "", "Location: /again");
        viewer.open(first.url(), TransportMode.TCP);

        assertThat(viewer.awaitFault()).contains("more than 5 redirects");
        assertThat(first.connections).hasSize(6);
    }

    @Test
    void redirected_fromTls_keepsThePinAtHomeAndNeverDropsTls() {
        Trust pin = new Trust("AB", true);
        RtspRoutes routes = new RtspRoutes(
                new LoginGuard(() -> 0),
                RtspUrl.parse("rtsps://cam.test/a"),
                null,
                TransportMode.UDP,
                pin,
                TrackKind.VIDEO,
                null);

        assertThat(routes.first().modes()).containsExactly(TransportMode.TCP);
        assertThat(routes.redirected(routes.first(), "rtsps://u:p@CAM.test:7/b").trust())
                .isEqualTo(pin);
        assertThat(routes.redirected(routes.first(), "rtsps://other.test/b").trust())
                .isEqualTo(Trust.DEFAULT);
        assertThatThrownBy(() -> routes.redirected(routes.first(), "rtsp://cam.test/b"))
                .hasMessageContaining("no TLS");
        assertThatThrownBy(() -> routes.redirected(routes.first(), "file:///b")).hasMessageContaining("no RTSP URL");
    }

    @ParameterizedTest
    @CsvSource({
        "rtsps://nvr.test:7441/aB3?enableSrtp, TCP, rtsps://nvr.test:7441/aB3, nvr.test, 7441",
        "rtspx://nvr.test/aB3, TCP, rtsps://nvr.test/aB3, nvr.test, 322",
        "rtsp://[fe80::1%25eth0]/a, TCP, rtsp://[fe80::1]/a, fe80::1%eth0, 554",
        "rtsp://cam.test/a, HTTP, rtsp://cam.test/a, cam.test, 80",
        "rtsps://cam.test/a, HTTP, rtsps://cam.test/a, cam.test, 443"
    })
    void first_urlAsPasted_isSentAndDialledSo(String pasted, TransportMode mode, String sent, String host, int port) {
        RtspRoute route = new RtspRoutes(
                        new LoginGuard(() -> 0),
                        RtspUrl.parse(pasted),
                        null,
                        mode,
                        Trust.DEFAULT,
                        TrackKind.VIDEO,
                        null)
                .first();

        assertThat(List.of(route.url().text(), route.url().host(), route.port()))
                .isEqualTo(List.of(sent, host, port));
    }

    private static String askForLogin(String request) {
        return request.contains("Authorization")
                ? null
                : Conversation.replyTo(request, 401, "", "WWW-Authenticate: Basic realm=r");
    }
}
