package dev.camwall.client.e2e.setup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class SavingIT {
    private static final String TOKEN = "an-admins-token-0123456789";
    private static final String CAMERA = "/api/config/cameras/Card%201";

    @RegisterExtension
    final Rig rig = new Rig();

    private final HttpClient client = HttpClient.newHttpClient();
    private int port;

    @Test
    void saves_runWhenTheyAreAnsweredAndCanBeUndone() throws Exception {
        Cards cards = Cards.start(rig, 2);
        port = Camwall.headless(
                        rig,
                        cards.file()
                                .with("# Ask Ann first.", "users: [{name: ann, role: admin, token: " + TOKEN + "}]"))
                .port();
        Path file = rig.file("wall.yaml");
        String first = Files.readString(file);
        Patience.eventually(() -> assertThat(json("GET", "/api/cameras", "").findValuesAsText("state"))
                .containsExactly("live", "live"));
        assertThat(ask("GET", "/api/config/schema", "").body())
                .isEqualTo(Files.readAllBytes(Path.of("../docs/wall.schema.json")));

        json("PATCH", CAMERA, "{\"masks\": [[[0, 0], [1, 0], [1, 1], [0, 1]]]}");
        assertThat(shareOfItsColour()).isZero();
        assertThat(Files.readString(file))
                .isEqualTo(first.replace("# Ask", "    masks:\n      - [[0, 0], [1, 0], [1, 1], [0, 1]]\n# Ask"));

        JsonNode restored = json("POST", "/api/config/versions/1/restore", "");
        // A picture from before the save keeps its mask.
        Patience.eventually(() -> assertThat(shareOfItsColour()).isGreaterThan(0.5));
        assertThat(restored.get("change").asText()).isEqualTo("Restored version 1; lifted masks of camera Card 1");
        assertThat(restored.get("warning").isNull()).isTrue();
        assertThat(file).hasContent(first);
        assertThat(json("GET", "/api/config/versions", "").findValuesAsText("by"))
                .containsExactly("ann (http)", "ann (http)");
        Patience.eventually(
                () -> assertThat(json("GET", "/api/history", "").toString()).contains("Restored version 1"));

        json("DELETE", CAMERA, "");
        assertThat(json("GET", "/api/cameras", "")).hasSize(1);
        Files.writeString(file, "cameras: [");
        assertThat(ask("PATCH", "/api/config", "{}").statusCode()).isEqualTo(409);
        assertThat(ask("POST", "/api/config/versions/9/restore", "").statusCode())
                .isEqualTo(404);
        json("POST", "/api/config/versions/3/restore", "");
        assertThat(json("GET", "/api/cameras", "")).hasSize(2);

        Files.writeString(file, first + "alarms: {chime: false}\n");
        json("POST", "/api/reload", "");
        Files.writeString(file, first);
        json("POST", "/api/reload", "");
        assertThat(json("GET", "/api/history?kind=change", "")
                        .valueStream()
                        .map(row ->
                                row.get("by").asText() + ": " + row.get("text").asText()))
                .hasSize(6)
                .endsWith(
                        "ann: Restored version 3; brought back camera Card 1",
                        "file: Changed alarms",
                        "file: Changed alarms");

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--------"));
        assertThat(json("GET", "/api/config", "").get("read_only").asText()).contains("read-only");
        assertThat(ask("POST", "/api/config/versions/2/restore", "").statusCode())
                .isEqualTo(409);
        assertThat(file).hasContent(first);
        assertThat(cards.get(0).plays()).isOne();
        assertThat(cards.get(0).teardowns()).isZero();
    }

    private double shareOfItsColour() throws Exception {
        return Pixels.ofPng(ask("GET", "/api/cameras/Card%201/snapshot.png", "").body())
                .middle()
                .shareOf(Cards.colour(1));
    }

    private JsonNode json(String method, String path, String body) throws Exception {
        HttpResponse<byte[]> reply = ask(method, path, body);
        assertThat(reply.statusCode())
                .as(new String(reply.body(), StandardCharsets.UTF_8))
                .isEqualTo(200);
        return Json.parse(reply.body()).orElseThrow();
    }

    private HttpResponse<byte[]> ask(String method, String path, String body) throws Exception {
        return client.send(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                        .header("Authorization", "Bearer " + TOKEN)
                        .header("Content-Type", "application/json")
                        .method(method, HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }
}
