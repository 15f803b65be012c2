package dev.camwall.client.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.Secret;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpHeaders;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AccessTest {
    private static final Secret TOKEN = new Secret("sésame-42");
    private static final String BEARER = "Authorization: Bearer " + TOKEN.reveal();
    private static final List<String> OPEN = List.of("/healthz");
    private static final List<String> GUARDED = List.of("/metrics", "/api/cameras", "/snapshot.png");

    @ParameterizedTest
    @CsvSource({
        "localhost, 200",
        "LocalHost:9464, 200",
        "127.0.0.1:8000, 200",
        "'[::1]:9464', 200",
        "wall.example, 403",
        "localhost.example, 403",
        "127.0.0.1.example:9464, 403",
        "'', 403"
    })
    void ask_loopbackWithNoToken_needsALoopbackHost(String host, int status) throws IOException {
        try (ServedWall served = new ServedWall(null)) {
            assertStatus(served, OPEN, status, "Host: " + host);
            assertStatus(served, GUARDED, status, "Host: " + host);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"})
    void ask_foreignOrigin_isRefusedEvenWithTheToken(String origin) throws IOException {
        try (ServedWall open = new ServedWall(null);
                ServedWall guarded = new ServedWall(TOKEN)) {
            for (ServedWall served : List.of(open, guarded)) {
                assertStatus(served, OPEN, 403, "Origin: " + origin, BEARER);
                assertStatus(served, GUARDED, 403, "Origin: " + origin, BEARER);
            }
        }
    }

    @Test
    void ask_ownOrigin_passes() throws IOException {
        try (ServedWall served = new ServedWall(null)) {
            assertStatus(served, GUARDED, 200, "Origin: http://" + served.host());
        }
    }

    @Test
    void ask_rightToken_passesUnderAnyHostName() throws IOException {
        try (ServedWall served = new ServedWall(TOKEN)) {
            assertStatus(served, GUARDED, 200, BEARER);
            assertStatus(served, GUARDED, 200, "authorization: bearer " + TOKEN.reveal());
            assertStatus(served, GUARDED, 200, BEARER, "Host: wall.example", "Origin: https://wall.example");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Accept: */*",
                "Authorization: Bearer ",
                "Authorization: Bearer sésame-4",
                "Authorization: Bearer sésame-421",
                "Authorization: Bearer SÉSAME-42",
                "Authorization: Basic sésame-42"
            })
    void ask_missingOrWrongToken_getsOnlyHealth(String header) throws IOException {
        try (ServedWall served = new ServedWall(TOKEN)) {
            assertStatus(served, OPEN, 200, header);
            assertStatus(served, GUARDED, 401, header);
            var refusal = served.ask("GET", "/api/cameras", header);
            assertThat(refusal.header("www-authenticate")).isEqualTo("Bearer");
            assertThat(refusal.body()).contains("http.token").doesNotContain("same-4", "Yard");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "    , /metrics,      '',           200",
        "    , /healthz,      '',           200",
        "    , /api/cameras,  '',           401",
        "    , /snapshot.png, 'Bearer ',    401",
        "key , /metrics,      '',           401",
        "key , /metrics,      Bearer key,   200",
        "key , /healthz,      '',           200",
        "key , /api/cameras,  '',           401",
        "key , /api/cameras,  Bearer other, 401",
        "key , /api/cameras,  Bearer key,   200"
    })
    void refusal_beyondLoopback_needsATokenWhateverTheHost(
            String token, String path, String authorization, int status) {
        Access access = new Access(ServedWall.accountsOf(token == null ? "" : "http: {token: " + token + "}"));
        for (String host : List.of("wall.example:9464", "localhost")) {
            HttpHeaders headers = new DefaultHttpHeaders().set("host", host).set("authorization", authorization);

            assertThat(statusOf(access, path, headers)).isEqualTo(status);
            assertThat(statusOf(access, path, headers.set("origin", "http://other.example")))
                    .isEqualTo(403);
        }
    }

    private static int statusOf(Access access, String path, HttpHeaders headers) {
        Peer beyondLoopback = new Peer(InetAddress.getLoopbackAddress(), 9464, false, false);
        try {
            access.admit(path, OPEN.contains(path) ? null : Role.VIEWER, beyondLoopback, headers);
            return 200;
        } catch (Refusal refused) {
            return Reply.of(refused).status().code();
        }
    }

    private static void assertStatus(ServedWall served, List<String> paths, int status, String... headers)
            throws IOException {
        for (String path : paths) {
            assertThat(served.ask("GET", path, headers).status()).as(path).isEqualTo(status);
        }
    }
}
