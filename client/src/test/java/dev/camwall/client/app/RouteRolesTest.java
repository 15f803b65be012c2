package dev.camwall.client.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.api.http.ServedWall;
import dev.camwall.client.wall.WindowOptions;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Role;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.base.NanoClock;
import dev.camwall.renderer.geometry.Size;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every route of a whole wall, asked by every role. */
@Tag("slow")
class RouteRolesTest {
    private static final String FOR_ANYBODY = "GET /(|report|setup|page/.*|healthz)|\\w+ /api/session";
    private static final String FOR_ADMINS = "\\w+ /api/(config|setup)\\b.*|POST .*/preview.jpg|GET .*/borrowed-masks";
    private static final String FOR_VIEWERS = "GET (?!/api/evidence/).*|PUT /api/session/password";
    private static final int LET_IN = 100;

    private static App app;

    @BeforeAll
    static void open() throws Failure {
        WindowOptions windows = new WindowOptions(true, false, false, new Size(160, 90), null);
        RunOptions options = new RunOptions(windows, Backend.SOFTWARE, new ListenAddress("127.0.0.1", 0), true);
        app = App.open(ServedWall.configOf("http: {token: key}"), null, options, NanoClock.SYSTEM);
        assertThat(app.routes()).hasSizeGreaterThan(70);
    }

    @AfterAll
    static void close() {
        app.close();
    }

    private static String nameOf(Route route) {
        return route.method() + " " + route.path();
    }

    /** By the rules of the manual, and not by what the route declares. Null is anybody. */
    private static Role roleFor(Route route) {
        String name = nameOf(route);
        if (name.matches(FOR_ANYBODY)) {
            return null;
        }
        return name.matches(FOR_ADMINS) ? Role.ADMIN : name.matches(FOR_VIEWERS) ? Role.VIEWER : Role.OPERATOR;
    }

    private static void configure(String yaml) {
        app.accounts().configure(ServedWall.configOf(yaml), true);
    }

    @Test
    void everyRoute_withUsers_letsInExactlyTheRolesThatMay() throws IOException {
        configure(ServedWall.USERS);
        for (Route route : app.routes()) {
            Role needed = roleFor(route);
            assertStatus(route, "Accept: */*", needed == null ? LET_IN : 401);
            assertStatus(route, "Authorization: Bearer wrong", needed == null ? LET_IN : 401);
            for (Role role : Role.values()) {
                assertStatus(route, ServedWall.as(role), needed == null || role.compareTo(needed) >= 0 ? LET_IN : 403);
            }
        }
    }

    @Test
    void everyRoute_withNoUsers_isAnOperatorsAndSetUpStaysShut() throws IOException {
        configure("");
        for (Route route : app.routes()) {
            assertStatus(route, "Accept: */*", roleFor(route) == Role.ADMIN ? 401 : LET_IN);
        }
        configure("http: {token: key}");
        for (Route route : app.routes()) {
            assertStatus(route, "Accept: */*", roleFor(route) == null ? LET_IN : 401);
            assertStatus(route, "Authorization: Bearer key", roleFor(route) == Role.ADMIN ? 403 : LET_IN);
        }
    }

    @Test
    void openApi_asServed_describesExactlyTheRoutesWithTheirRoles() throws IOException {
        configure("");
        List<String> described = new ArrayList<>();
        try (Socket socket = ask("GET /api/openapi.json", "Connection: close")) {
            JsonNode api = new ObjectMapper()
                    .readTree(new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2)[1]);
            api.get("paths")
                    .forEachEntry((path, item) -> item.forEachEntry(
                            (method, operation) -> described.add(method.toUpperCase(Locale.ROOT) + " " + path + " "
                                    + operation.path("x-role").asText("null").toUpperCase(Locale.ROOT))));
        }
        described.removeIf(each -> each.startsWith("PARAMETERS"));

        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(app.routes().stream()
                        .filter(route -> route.path().matches("/(api/.*|healthz|metrics|snapshot.png)"))
                        .map(route -> nameOf(route) + " "
                                + String.valueOf(roleFor(route)).toUpperCase(Locale.ROOT))
                        .toList());
    }

    /** It offers a body and never sends it, so the wall says whether it would go on, and does nothing. */
    private static void assertStatus(Route route, String header, int status) throws IOException {
        try (Socket socket = ask(
                nameOf(route).replaceAll("\\{[\\w.]+}", "1"),
                header + "\r\nExpect: 100-continue\r\nContent-Length: 1")) {
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .as("%s with %s", nameOf(route), header)
                    .isEqualTo("HTTP/1.1 " + status);
        }
    }

    private static Socket ask(String line, String headers) throws IOException {
        Socket socket = new Socket(
                InetAddress.getLoopbackAddress(),
                app.httpAddress().orElseThrow().port());
        socket.setSoTimeout(30_000);
        socket.getOutputStream()
                .write((line + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n\r\n").getBytes(UTF_8));
        return socket;
    }
}
