package dev.camwall.client.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.command.Command;
import io.netty.handler.codec.http.HttpMethod;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private ServedWall served;

    @BeforeEach
    void serve() throws IOException {
        served = new ServedWall(null);
    }

    @AfterEach
    void close() {
        served.close();
    }

    @Test
    void get_metrics_givesPrometheusText() throws IOException {
        var answer = served.ask("GET", "/metrics");

        assertThat(answer.status()).isEqualTo(200);
        assertThat(answer.header("content-type")).isEqualTo("text/plain; version=0.0.4; charset=utf-8");
        assertThat(answer.body()).isEqualTo(FakeWall.METRICS);
    }

    @Test
    void get_cameras_givesEveryFieldWithNullForTheUnknown() throws IOException {
        var answer = served.ask("GET", "/api/cameras");

        assertThat(answer.status()).isEqualTo(200);
        assertThat(answer.header("content-type")).isEqualTo("application/json");
        assertThat(JSON.readTree(answer.body())).isEqualTo(JSON.readTree("""
                [{"name": "Entrée \\"A\\"", "state": "live", "codec": "h265", "width": 640, "height": 360,
                  "fps": 25.0, "decoder": "software", "picture_age_seconds": 0.04, "error": null,
                  "group": null, "stream": "sub", "degraded": true, "identical_picture": false, "unstable": false,
                  "active": null, "tampered": null},
                 {"name": "Yard", "state": "offline", "codec": null, "width": null, "height": null,
                  "fps": 0.0, "decoder": null, "picture_age_seconds": null, "error": "refused: no listener",
                  "stream": "main", "degraded": false, "identical_picture": false, "unstable": false,
                  "group": "Warehouse/Outside", "active": null, "tampered": null}]
                """));
    }

    @Test
    void get_snapshotWithAQuery_givesAPngThatIsNeverCached() throws IOException {
        var answer = served.ask("GET", "/snapshot.png?at=1");

        assertThat(answer.status()).isEqualTo(200);
        assertThat(answer.header("content-type")).isEqualTo("image/png");
        assertThat(answer.header("cache-control")).isEqualTo("no-store");
        assertThat(answer.body()).contains("PNG");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/healthz", "/snapshot.png"})
    void get_wallStopsDrawing_turnsFrom200To503(String path) throws IOException {
        assertThat(served.ask("GET", path).status()).isEqualTo(200);

        served.wall.drawing = false;

        assertThat(served.ask("GET", path).status()).isEqualTo(503);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/healthz", "/metrics", "/api/cameras", "/absent"})
    void head_anyPath_givesTheHeadOfGetAndNoBody(String path) throws IOException {
        var get = served.ask("GET", path);
        var head = served.ask("HEAD", path);

        assertThat(head.head()).isEqualTo(get.head());
        assertThat(head.header("content-length"))
                .isEqualTo(String.valueOf(get.body().getBytes(UTF_8).length));
        assertThat(head.body()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/absent", "/metrics/more", "/%zz"})
    void get_unknownPath_gives404AndTheRoutes(String path) throws IOException {
        var answer = served.ask("GET", path);

        assertThat(answer.status()).isEqualTo(404);
        assertThat(JSON.readTree(answer.body()).path("error").asText()).contains("/api/cameras");
    }

    @ParameterizedTest
    @ValueSource(strings = {"POST", "PUT", "DELETE", "OPTIONS"})
    void ask_wrongMethod_gives405AndTheRightOnes(String method) throws IOException {
        var answer = served.ask(method, "/api/cameras");

        assertThat(answer.status()).isEqualTo(405);
        assertThat(answer.header("allow")).isEqualTo("GET, HEAD");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hello\r\n\r\n",
                "OPTIONS * RTSP/x\r\n\r\n",
                "GET /healthz HTTP/1.1\r\nHost: localhost\r\nno colon\r\n\r\n",
                "GET /healthz HTTP/1.1\r\nHost: localhost\r\nContent-Length: many\r\n\r\n"
            })
    void send_malformedRequest_gives400AndServesOn(String request) throws IOException {
        assertThat(served.send(request).status()).isEqualTo(400);
        assertThat(served.ask("GET", "/healthz").status()).isEqualTo(200);
    }

    /** Each ends just past its limit. A server that hangs up on unread bytes resets the connection. */
    @Test
    void send_lineOrHeadersPastTheLimit_gives400WithoutWaitingForTheRest() throws IOException {
        assertThat(served.send("GET /" + "a".repeat(4200)).status()).isEqualTo(400);
        assertThat(served.send("GET / HTTP/1.1\r\nCookie: " + "a".repeat(8300)).status())
                .isEqualTo(400);
    }

    @Test
    void send_hugeBodyAnnounced_answersWithoutWaitingForIt() throws IOException {
        assertThat(served.ask("POST", "/api/cameras", "Content-Length: 10000000000")
                        .status())
                .isEqualTo(405);
    }

    @Test
    void get_anotherClientStopsMidRequest_isServed() throws IOException {
        try (Socket stuck = served.connect()) {
            stuck.getOutputStream().write("GET /met".getBytes(UTF_8));

            assertThat(served.ask("GET", "/metrics").status()).isEqualTo(200);
        }
    }

    private ServedWall.Answer post(String path, String body) throws IOException {
        return served.send("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: "
                + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Yard | {\"priority\": 101} | 400",
                "Yard | {\"priority\": \"high\"} | 400",
                "Yard | {\"txet\": \"a\"} | 400",
                "Yard | {\"url\": \"rtsp://a.example\"} | 400",
                "Yard | {\"camera\": \"Yard\"} | 400",
                "Yard | {\"time\": \"noon\"} | 400",
                "Yard | {} {} | 400",
                "Yard | [] | 400",
                "Yard | text=a | 400"
            })
    void post_wrongAlarm_isRefusedInJsonAndReachesNoWall(String camera, String body, int status) throws IOException {
        var answer = post("/api/cameras/" + camera + "/alarm", body);
        assertThat(answer.status()).isEqualTo(status);
        assertThat(JSON.readTree(answer.body()).path("error").asText()).isNotEmpty();
        assertThat(served.wall.commands).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Entr%C3%A9e%20%22A%22", "Entrée%20\"A\"", "Entre%CC%81e%20%22A%22"})
    void post_nameInAnySpelling_raisesItsAlarm(String name) throws IOException {
        assertThat(post("/api/cameras/" + name + "/alarm", "\uFEFF{\"text\": \"a\\nb\", \"time\": 1.5}")
                        .status())
                .isEqualTo(200);
        assertThat(served.wall.commands)
                .containsExactly(new Command.Raise("Entrée \"A\"", "a\nb", 0, null, Instant.ofEpochMilli(1500), null));
    }

    @Test
    void post_oversizedBodyAnnouncedOrChunked_gives413() throws IOException {
        assertThat(served.ask("POST", "/api/cameras/Yard/alarm", "Content-Length: " + (Route.USUAL_BODY_BYTES + 1))
                        .status())
                .isEqualTo(413);
        assertThat(served.send(
                                "POST /api/cameras/Yard/alarm HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\nffff\r\n"
                                        + " ".repeat(Route.USUAL_BODY_BYTES + 1))
                        .status())
                .isEqualTo(413);
        assertThat(served.wall.commands).isEmpty();
    }

    @Test
    void connect_pastTheLimit_isCutOffUntilOthersLeave() throws IOException {
        List<Socket> idle = new ArrayList<>();
        try {
            while (idle.size() <= Clients.MAX_FROM_ONE_ADDRESS) {
                idle.add(served.connect());
            }
            assertThat(idle.get(Clients.MAX_FROM_ONE_ADDRESS).getInputStream().read())
                    .isNegative();
            idle.get(0).getOutputStream().write("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
            assertThat(idle.get(0).getInputStream().read()).isEqualTo('H');
        } finally {
            for (Socket socket : idle) {
                socket.close();
            }
        }
        await().ignoreExceptions().until(() -> served.ask("GET", "/healthz").status() == 200);
    }

    @Test
    void openApi_asServed_describesExactlyTheRoutes() throws IOException {
        List<String> described = new ArrayList<>();
        JSON.readTree(served.ask("GET", "/api/openapi.json").body())
                .get("paths")
                .forEachEntry((path, item) -> item.fieldNames()
                        .forEachRemaining(method -> described.add(method.toUpperCase(Locale.ROOT) + " " + path)));
        described.removeIf(each -> each.startsWith("PARAMETERS") || each.matches("\\w+ " + ServedWall.SET_UP));
        try (Routes routes = new Routes(served.wall, new Access(served.accounts), () -> new byte[0], List.of())) {
            assertThat(routes.all().stream()
                            .filter(route -> route.path().matches("/(api/.*|healthz|metrics|snapshot.png)"))
                            .filter(route -> !route.path().matches(ServedWall.SET_UP))
                            .map(route -> route.method() + " " + route.path()))
                    .containsExactlyInAnyOrderElementsOf(described);
        }
    }

    @Test
    void route_thatNeverAnswers_isGivenUpAfterItsOwnPatience() throws IOException {
        Route silent = new Route(
                HttpMethod.GET, "/silent", null, 0, Duration.ofMillis(1), request -> new CompletableFuture<>());
        try (ServedWall other = ServedWall.withUsers(List.of(silent))) {
            assertThat(other.ask("GET", "/silent").status()).isEqualTo(503);
        }
    }
}
