package dev.camwall.client.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Namespace;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A wall and a phone, on a network of their own. */
@Tag("slow")
class HttpsIT {
    private static final String LOCAL = "http://127.0.0.1:9464";
    private static final String PLAIN = "http://10.9.0.2:9464";
    private static final String SECURE = "https://10.9.0.2:9464";
    private static final String ADMIN = "-HAuthorization: Bearer admin-token";
    private static final String SIGN_IN = "-d{\"name\": \"Ben\", \"password\": \"first password\"}";

    @RegisterExtension
    final Rig rig = new Rig();

    private Namespace room;

    @Test
    void https_switchedOnInOneStep_letsAPhoneSignInAndOutlastsARestart() throws IOException {
        room = Namespace.create(rig);
        Namespace phone = room.neighbour("lan", "10.9.0");
        Files.writeString(rig.file("wall.yaml"), """
                http: {listen: "0.0.0.0:9464"}
                users: [{name: Anna, role: admin, token: admin-token}]
                cameras: [{name: Yard, url: "pattern:bars", raw: {size: 64x64, fps: 1}}]
                """);
        Files.writeString(rig.file("wall.pem"), "");
        Child wall = start();
        String ben = "-d{\"name\": \"Ben\", \"role\": \"viewer\", \"password\": \"first password\"}";
        assertThat(curl(phone, PLAIN + "/api/config/users", ADMIN, ben))
                .contains("only over HTTPS")
                .endsWith("403");
        assertThat(curl(room, LOCAL + "/api/config/users", ADMIN, ben)).endsWith("200");
        assertThat(curl(phone, PLAIN + "/api/session", SIGN_IN, "-HX-Forwarded-Proto: https"))
                .endsWith("403");

        JsonNode state = new ObjectMapper()
                .readTree(curl(phone, PLAIN + "/api/config/https", ADMIN, "-XPUT", "-d{\"on\": true}"));
        Files.writeString(rig.file("wall.pem"), state.get("certificate").asText());

        assertThat(state.get("urls").toString()).isEqualTo("[\"" + SECURE + "/\"]");
        assertThat(curl(phone, PLAIN + "/report", "-i"))
                .contains("location: " + SECURE + "/report")
                .endsWith("307");
        assertThat(curl(phone, PLAIN + "/metrics", ADMIN)).endsWith("403");
        assertThat(curl(phone, SECURE + "/api/session", SIGN_IN, "-i"))
                .contains("Secure")
                .endsWith("200");
        String change = "-d{\"password\": \"first password\", \"new_password\": \"second password\"}";
        assertThat(curl(phone, SECURE + "/api/session/password", "-XPUT", change))
                .endsWith("200");
        assertThat(curl(phone, SECURE + "/api/session", SIGN_IN)).endsWith("401");
        wall.terminate();
        assertThat(wall.exitStatus()).isZero();
        assertThat(wall.output() + Files.readString(rig.file("wall.yaml")))
                .doesNotContain("first password", "second password");

        start();
        assertThat(curl(phone, SECURE + "/api/history"))
                .contains("Signed in with a password from 10.9.0.1")
                .endsWith("200");

        assertThat(curl(room, LOCAL + "/api/config/https", ADMIN, "-XPUT", "-d{\"on\": false}"))
                .contains("\"network\":false");
        assertThat(curl(phone, PLAIN + "/healthz")).endsWith("000");
        assertThat(curl(room, LOCAL + "/api/config/https", ADMIN, "-XPUT", "-d{\"on\": true}"))
                .contains("\"network\":true");
        assertThat(curl(phone, SECURE + "/api/cameras")).endsWith("200");
    }

    private Child start() throws IOException {
        Child wall = Camwall.command(
                rig,
                room.command(),
                Map.of(),
                "run",
                rig.file("wall.yaml").toString(),
                "--headless",
                "--size",
                "320x180");
        wall.awaitOutput("(Listening on)");
        return wall;
    }

    /** The reply, and then its status. It keeps cookies, and trusts only the wall's certificate. */
    private String curl(Namespace from, String... arguments) throws IOException {
        String jar = rig.file("cookies").toString();
        List<String> curl = from.command(
                "curl",
                "-s",
                "--noproxy",
                "*",
                "-w",
                " %{http_code}",
                "-b",
                jar,
                "-c",
                jar,
                "--cacert",
                rig.file("wall.pem").toString());
        Child asked = rig.start(
                Map.of(), Stream.concat(curl.stream(), Stream.of(arguments)).toList());
        asked.exitStatus();
        return asked.out();
    }
}
