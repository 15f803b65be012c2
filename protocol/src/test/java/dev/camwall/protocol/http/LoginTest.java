package dev.camwall.protocol.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.testing.Images;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoginTest extends WebRig {
    private static final Credentials WRONG = new Credentials("viewer", "hunter2");

    private final DigestGate gate = new DigestGate("MD5", ", qop=\"auth\"");

    @ParameterizedTest
    @CsvSource({
        "MD5, ''",
        "MD5, ', qop=\"auth,auth-int\", algorithm=MD5'",
        "SHA-256, ', algorithm=\"SHA-256\", qop=auth'"
    })
    void open_digestOfAnyForm_logsInOnceOnOneConnection(String hash, String options) throws IOException {
        DigestGate form = new DigestGate(hash, options);
        WebCamera camera = camera(request -> form.guard(request, STILL));
        awaitPictures(open(camera.url("/snap?size=1"), DigestGate.LOGIN), 3);
        assertThat(camera.asked.stream().skip(1)).allMatch(each -> form.admits(each) && each.connection() == 0);
        assertThat(steps)
                .containsExactly(Step.NAME, Step.CONNECT, Step.DESCRIBE, Step.LOGIN, Step.DESCRIBE, Step.FIRST_PACKET);
    }

    @Test
    void open_severalChallenges_answersTheStrongest() throws IOException {
        DigestGate strong = new DigestGate("SHA-256", ", algorithm=SHA-256");
        String challenges = WebCamera.reply(
                401,
                "",
                "WWW-Authenticate: Negotiate",
                gate.challenge(),
                strong.challenge(),
                "WWW-Authenticate: Basic realm=\"cam\"");
        awaitPictures(
                open(
                        camera(request -> strong.admits(request) ? STILL : challenges)
                                .url("/"),
                        DigestGate.LOGIN),
                1);
    }

    @Test
    void open_challengeWithNoEnd_logsInOnANewConnection() throws IOException {
        String challenge = "HTTP/1.0 401 Unauthorized\r\n" + gate.challenge() + "\r\n\r\n";
        awaitPictures(
                open(camera(request -> gate.admits(request) ? STILL : challenge).url("/"), DigestGate.LOGIN), 2);
    }

    @Test
    void poll_sameNonce_countsItsUses() throws IOException {
        WebCamera camera = camera(request -> gate.guard(request, STILL));
        awaitPictures(open(camera.url("/"), DigestGate.LOGIN), 3);
        assertThat(camera.logins())
                .map(login -> DigestGate.field(login, "nc"))
                .startsWith("00000001", "00000002", "00000003");
    }

    @Test
    void poll_nonceGoodForOneUse_goesOnWithoutALockOut() throws IOException {
        WebCamera camera = camera(request -> {
            String reply = gate.guard(request, STILL);
            gate.nonce.addAndGet(reply.equals(STILL) ? 1 : 0);
            return reply;
        });
        awaitPictures(open(camera.url("/"), DigestGate.LOGIN), 6);
    }

    @Test
    void open_again_hasForgottenTheNonce() throws IOException {
        WebCamera camera = camera(request -> gate.guard(request, STREAM_HEAD + Images.part(JPEG) + WebCamera.HANG_UP));
        HttpSource source = source(camera.url("/"), DigestGate.LOGIN);
        assertFault(open(source), Cause.DISCONNECTED, "");
        assertFault(open(source), Cause.DISCONNECTED, "");
        assertThat(camera.asked).map(gate::admits).containsExactly(false, true, false, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "digest", "fresh nonces", "forbidden"})
    void open_wrongPasswordOnManyStreams_isSentTwiceUntilTheLockEnds(String style) throws Exception {
        WebCamera camera = camera(request -> {
            gate.nonce.addAndGet(style.equals("fresh nonces") ? 1 : 0);
            if (style.equals("forbidden") && !request.header("Authorization").isEmpty()) {
                return WebCamera.reply(403, "");
            }
            return style.equals("basic") ? BASIC_CHALLENGE : gate.guard(request, STILL);
        });
        List<HttpSource> sources = IntStream.range(0, 5)
                .mapToObj(channel -> source(camera.url("/" + channel), WRONG))
                .toList();
        for (int round = 0; round < 3; round++) {
            sources.stream().map(this::open).toList().forEach(heard -> assertFault(heard, Cause.WRONG_PASSWORD, ""));
        }
        assertThat(camera.logins()).hasSize(2);

        pass(16 * 60);
        assertFault(open(sources.get(0)), Cause.WRONG_PASSWORD, "the next try is in 15 min");
        assertThat(camera.logins()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {401, 403, 200})
    void open_wrongPasswordInTheQuery_isSentTwice(int status) throws IOException {
        WebCamera camera = camera(request -> WebCamera.reply(status, "[{\"error\": \"login failed\"}]"));
        HttpSource source = source(camera.url("/cgi?user=a&password=hunter2"), null);
        for (int round = 0; round < 2; round++) {
            assertFault(open(source), status == 200 ? Cause.BAD_REPLY : Cause.WRONG_PASSWORD, "");
        }
        assertFault(open(source), Cause.WRONG_PASSWORD, "the next try is in 15 min");
        assertThat(camera.asked).hasSize(2);
    }

    @Test
    void poll_passwordChangedOnTheCamera_isSentTwiceMore() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        WebCamera camera =
                camera(request -> List.of(2, 3).contains(requests.incrementAndGet()) ? STILL : BASIC_CHALLENGE);
        HttpSource source = source(camera.url("/"), WRONG);
        for (int round = 0; round < 4; round++) {
            assertFault(open(source), Cause.WRONG_PASSWORD, "");
        }
        assertThat(camera.logins()).hasSize(2 + 2);
    }

    @Test
    void open_manyStreamsAtOnce_allLogIn() throws IOException {
        WebCamera camera = camera(request -> gate.guard(request, STREAM_HEAD + Images.part(JPEG)));
        IntStream.range(0, 8)
                .mapToObj(channel -> open(camera.url("/" + channel), DigestGate.LOGIN))
                .toList()
                .forEach(heard -> awaitPictures(heard, 1));
    }

    @Test
    void open_secretsEverywhere_areMaskedInTheExchange() throws IOException {
        String granted = WebCamera.reply(200, JPEG, "Set-Cookie: id=hunter2");
        awaitPictures(
                open(camera(request -> gate.guard(request, granted)).url("/?loginpas=hunter2"), DigestGate.LOGIN), 2);
        assertThat(lines)
                .contains("> GET /?loginpas=*** HTTP/1.1", "< HTTP/1.1 401 X", "> Cookie: id=***")
                .noneMatch(line -> line.contains("hunter2") || line.contains("viewer"));
    }
}
