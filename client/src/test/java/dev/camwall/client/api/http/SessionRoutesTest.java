package dev.camwall.client.api.http;

import static dev.camwall.client.api.http.ServedWall.configOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Role;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SessionRoutesTest {
    private static final String PATH = SessionRoutes.PATH;
    private static final String USERS =
            ServedWall.USERS + "  - " + ServedWall.person("Anna", Role.OPERATOR, "open sesame");
    private static final String RIGHT = "{\"name\": \"anna\", \"password\": \"open sesame\"}";

    private ServedWall served;

    @BeforeEach
    void open() throws IOException {
        served = new ServedWall(ServedWall.accountsOf(USERS), new FakeJournal(), List.of());
    }

    @AfterEach
    void close() {
        served.close();
    }

    private String signIn(String proof) throws IOException {
        return "Cookie: "
                + served.submit("POST", PATH, proof).header("set-cookie").split(";")[0];
    }

    @Test
    void signInAndOut_byPassword_giveACookieForThatTimeAndAreJournalled() throws IOException {
        String cookie = signIn(RIGHT);
        assertThat(served.ask("GET", PATH, cookie).body()).contains("\"name\":\"Anna\",\"role\":\"operator\"");
        assertThat(served.ask("GET", "/api/cameras", cookie).status()).isEqualTo(200);

        assertThat(served.ask("DELETE", PATH, cookie).header("set-cookie")).contains("Max-Age=0");

        assertThat(served.ask("GET", "/api/cameras", cookie).status()).isEqualTo(401);
        assertThat(served.wall.commands)
                .containsExactly(
                        new Command.Act(Event.Kind.SIGN_IN, "", "Signed in with a password from 127.0.0.1"),
                        new Command.Act(Event.Kind.SIGN_OUT, "", "Signed out from 127.0.0.1"));
    }

    @Test
    void signIn_behindAProxy_needsHttpsAndMarksTheCookie() throws IOException {
        var plain = served.submit("POST", PATH, RIGHT, "Host: wall.example", "X-Forwarded-Proto: http");
        var secure = served.submit("POST", PATH, RIGHT, "Host: wall.example", "X-Forwarded-Proto: https");

        assertThat(plain.status()).isEqualTo(403);
        assertThat(plain.body()).contains("HTTPS");
        assertThat(secure.header("set-cookie")).contains("HTTPOnly", "SameSite=Strict", "Max-Age=2592000", "Secure");
    }

    @Test
    void command_withTheCookieFromAnotherPortsPage_isRefused() throws IOException {
        String cookie = signIn(RIGHT);

        assertThat(served.ask("POST", "/api/reload", cookie, "Origin: http://127.0.0.1:1")
                        .status())
                .isEqualTo(403);
        assertThat(served.wall.commands).doesNotContain(new Command.Reload());
        assertThat(served.ask("POST", "/api/reload", cookie, "Origin: http://" + served.host())
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "{\"name\": \"Anna\"}", "{\"token\": 1}", "{\"token\": \"a\", \"link\": \"b\"}"})
    void signIn_malformed_is400(String body) throws IOException {
        assertThat(served.submit("POST", PATH, body).status()).isEqualTo(400);
    }

    @Test
    void eventStream_ofAUserWhoIsRemovedOrSignsOut_endsAndOthersGoOn() throws IOException {
        String cookie = signIn(RIGHT);
        try (Socket removed = follow(ServedWall.as(Role.VIEWER));
                Socket signedOut = follow(cookie);
                Socket other = follow(ServedWall.as(Role.ADMIN))) {
            served.accounts.configure(configOf(USERS.replaceFirst(".*viewer-token.*\n", "")), false);
            assertEnds(removed);
            served.ask("DELETE", PATH, cookie);
            assertEnds(signedOut);

            other.getInputStream().skipNBytes(other.getInputStream().available());
            assertThat(other.getInputStream().read()).isNotNegative();
        }
    }

    /** A stream that goes on would reach the length. */
    private static void assertEnds(Socket stream) throws IOException {
        assertThat(stream.getInputStream().readNBytes(4000).length).isLessThan(4000);
    }

    private Socket follow(String credential) throws IOException {
        Socket socket = served.connect();
        socket.getOutputStream()
                .write(served.headOf("GET", Routes.EVENTS, credential).getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 200");
        return socket;
    }

    @Test
    void moveTo_aPortThatIsTaken_goesOnWhereItWas() throws IOException {
        String before = served.host();
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatIOException()
                    .isThrownBy(() ->
                            served.server.moveTo(Endpoint.plain(new ListenAddress("127.0.0.1", taken.getLocalPort()))))
                    .withMessageContaining("cannot listen");
        }

        assertThat(served.host()).isEqualTo(before);
        assertThat(served.ask("GET", "/healthz").status()).isEqualTo(200);
    }

    @Test
    void tokens_afterTwentyWrongFromOneAddress_areNotLookedAtThereUnlessTheyWereRightBefore() throws IOException {
        assertThat(served.ask("GET", "/metrics", ServedWall.as(Role.VIEWER)).status())
                .isEqualTo(200);
        for (int guess = 0; guess < 10; guess++) {
            served.ask("GET", PATH, "Authorization: Bearer header" + guess);
            served.submit("POST", PATH, "{\"token\": \"body" + guess + "\"}");
        }

        assertThat(served.ask("GET", "/metrics", "Authorization: Bearer next").body())
                .contains("too many wrong tokens");
        assertThat(served.ask("GET", "/metrics", ServedWall.as(Role.ADMIN)).status())
                .isEqualTo(429);
        assertThat(served.ask("GET", PATH, ServedWall.as(Role.ADMIN)).body()).contains("\"role\":null");
        assertThat(served.submit("POST", PATH, "{\"token\": \"admin-token\"}").status())
                .isEqualTo(429);
        assertThat(served.ask("GET", "/metrics", ServedWall.as(Role.VIEWER)).status())
                .isEqualTo(200);
        assertThat(served.ask("GET", "/metrics", ServedWall.as(Role.ADMIN), "X-Forwarded-For: 192.0.2.7")
                        .status())
                .isEqualTo(200);
        assertThat(served.ask("GET", "/api/cameras", "Authorization: Bearer next", signIn(RIGHT))
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            403 | {"urls": ["rtsp://cam.example/1", " rtsp://admin:p/ss@cam.example/2"]}
            403 | {"cameras": {"Gate": {"sub_url": "rtsp://me@site.example:hush@cam.example/2"}}}
            403 | {"defaults": {"archive": {"url": "http://admin:hush@nvr.example"}}}
            403 | {"onvif": "onvif://admin:hush@cam.example"}
            403 | {"url": "rtsp://cam.example/user=admin_password=hush_channel=1"}
            403 | {"password": "", "new_password": "hush"}
            400 | {"url": "rtsp://cam.example/live?password=***"}
            400 | {"urls": ["rtsp://admin@cam.example:554/live"], "username": "", "password": ""}
            400 | {"text": "https://nvr.example/clip?token=1", "password": null}
            """)
    void body_overPlainHttpFromElsewhere_isRefusedOnlyWithAPassword(int status, String body) throws IOException {
        assertThat(served.submit("POST", PATH, body, "Host: wall.example", "X-Forwarded-Proto: http")
                        .status())
                .isEqualTo(status);
    }
}
