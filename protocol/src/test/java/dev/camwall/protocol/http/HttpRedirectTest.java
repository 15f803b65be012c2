package dev.camwall.protocol.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.testing.Certificates;
import dev.camwall.protocol.testing.RecordingListener;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpRedirectTest extends WebRig {
    private static String behindBasic(WebCamera.Asked request, String granted) {
        return request.header("Authorization").isEmpty() ? BASIC_CHALLENGE : granted;
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302, 303, 307, 308})
    void open_relativeRedirect_isFollowedWithTheLogin(int status) throws IOException {
        DigestGate gate = new DigestGate("MD5", "");
        String moved = WebCamera.reply(status, "", "Location: ../c?d=e");
        WebCamera camera =
                camera(request -> gate.guard(request, request.target().equals("/c?d=e") ? STILL : moved));
        awaitPictures(open(camera.url("/a/b"), DigestGate.LOGIN), 2);
    }

    @Test
    void open_redirectToAnotherPort_logsInThere() throws IOException {
        WebCamera second = camera(request -> behindBasic(request, STILL));
        awaitPictures(
                open(camera(request -> WebCamera.redirect(second.url("/"))).url("/"), DigestGate.LOGIN), 2);
    }

    @Test
    void open_onlyTheSecondPortRefuses_isLockedOutThere() throws IOException {
        WebCamera second = camera(request -> BASIC_CHALLENGE);
        HttpSource source = source(
                camera(request -> behindBasic(request, WebCamera.redirect(second.url("/"))))
                        .url("/"),
                DigestGate.LOGIN);
        for (int round = 0; round < 4; round++) {
            assertFault(open(source), Cause.WRONG_PASSWORD, "");
        }
        assertThat(second.logins()).hasSize(2);
    }

    @Test
    void open_redirectToAnotherHost_playsWithNothingOfTheFirst() throws IOException {
        WebCamera other = otherHost(request -> STILL);
        String moved =
                WebCamera.reply(302, "", "Location: " + other.url("/x"), "Set-Cookie: id=hunter2; Domain=127.0.0.2");
        awaitPictures(open(camera(request -> behindBasic(request, moved)).url("/?pwd=hunter2"), DigestGate.LOGIN), 2);
        assertThat(other.asked)
                .noneMatch(
                        each -> each.text().contains("hunter2") || each.text().contains("Authorization"));
    }

    @Test
    void open_anotherHostAsksForALogin_saysThatNoneIsSentThere() throws IOException {
        WebCamera other = otherHost(request -> BASIC_CHALLENGE);
        RecordingListener heard = open(
                camera(request -> WebCamera.redirect(other.url("/hunter2"))).url("/"), DigestGate.LOGIN);
        assertFault(heard, Cause.LOGIN_NEEDED, other.url("") + " asks for a login, and credentials are not sent");
        assertThat(other.logins()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void open_redirectFromHttpsDownToHttp_sendsNoLoginThere(boolean configuredSecure) throws Exception {
        trust = new Trust(Certificates.SELF_SIGNED.fingerprint(), false);
        WebCamera plain = camera(request -> BASIC_CHALLENGE);
        WebCamera secure =
                secureCameraAt("127.0.0.1", request -> behindBasic(request, WebCamera.redirect(plain.url("/"))));
        WebCamera first = configuredSecure ? secure : camera(request -> WebCamera.redirect(secure.url("/")));
        assertFault(open(first.url("/"), DigestGate.LOGIN), Cause.LOGIN_NEEDED, "from https down to http");
        assertThat(secure.logins()).hasSize(1);
        assertThat(plain.logins()).isEmpty();
    }

    @Test
    void open_selfSigned_playsOnlyOncePinned() throws Exception {
        WebCamera camera = secureCameraAt("127.0.0.1", request -> behindBasic(request, STILL));
        assertFault(open(camera.url("/"), DigestGate.LOGIN), Cause.TLS, Certificates.SELF_SIGNED.fingerprint());
        assertThat(steps).containsExactly(Step.NAME, Step.CONNECT, Step.TLS);
        assertThat(camera.asked).isEmpty();

        trust = new Trust(Certificates.SELF_SIGNED.fingerprint(), false);
        awaitPictures(open(camera.url("/"), DigestGate.LOGIN), 2);
    }

    @Test
    void open_anotherHostHasThePinnedCertificate_isVerifiedAsUsual() throws Exception {
        trust = new Trust(Certificates.SELF_SIGNED.fingerprint(), false);
        WebCamera other = secureCameraAt("127.0.0.2", request -> STILL);
        RecordingListener heard =
                open(camera(request -> WebCamera.redirect(other.url("/"))).url("/"), null);
        assertFault(heard, Cause.TLS, other.url("") + " is not the configured host");
        assertThat(heard.faults.get(0).detail())
                .contains("not signed by a trusted authority")
                .doesNotContain("fingerprint");
    }

    @Test
    void open_redirectsWithoutEnd_stopsAfterFive() throws IOException {
        WebCamera camera = camera(request -> WebCamera.redirect("/"));
        assertFault(open(camera.url("/"), null), Cause.BAD_REPLY, "more than 5 redirects");
        assertThat(camera.asked).hasSize(6);
    }

    @Test
    void open_redirectToAnotherScheme_isRefused() throws IOException {
        WebCamera camera = camera(request -> WebCamera.redirect("rtsp://" + request.header("Host") + "/hunter2"));
        assertFault(open(camera.url("/"), null), Cause.BAD_REPLY, "other than an http or https URL");
    }
}
