package dev.camwall.client.e2e.remote;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.camwall.client.api.http.ServedWall;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Dome;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.Fault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class ApiIT {
    private static final ObjectMapper JSON = new ObjectMapper();

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void everyOperation_withItsExample_answersAsItsDescriptionSays() throws Exception {
        Cards cards = Cards.start(rig, 2);
        Camwall wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera(
                                "Hall",
                                cards.get(0).url(),
                                "onvif: " + Dome.start(rig).device().url())
                        .camera(
                                "a/b+c",
                                cards.get(1).url(),
                                "stale_after: 2s",
                                "archive: {kind: mediamtx, url: 'http://127.0.0.1:" + rig.silentPort() + "', name: a}")
                        .with(
                                "layouts: [{name: Day, grid: 1x1, tiles: [Hall]}]",
                                "evidence: {folder: saved}",
                                "alarms: {chime: false}"));
        wall.awaitFrames("Hall", 3);
        wall.awaitSteerable("Hall");
        JsonNode api = wall.json("/api/openapi.json");
        wall.json("POST", Camwall.pathOf("a/b+c") + "/alarm", "");

        for (Map.Entry<String, JsonNode> item : api.get("paths").properties()) {
            for (Map.Entry<String, JsonNode> operation : item.getValue().properties()) {
                if (operation.getValue().has("responses")
                        && !item.getKey().matches("/api/events|" + ServedWall.SET_UP)) {
                    check(wall, api, operation.getKey().toUpperCase(Locale.ROOT), item.getKey(), operation.getValue());
                }
            }
        }

        wall.json("PUT", "/api/screens/1/time", "{\"at\": null}");
        Pixels hidden = Pixels.ofPng(
                wall.send("GET", Camwall.pathOf("a/b+c") + "/snapshot.png", "").body());
        assertThat(hidden.size()).isEqualTo("128x72");
        hidden.middle().assertColour(Cards.colour(1));
        Patience.eventually(() -> Pixels.ofPng(
                        wall.send("GET", "/api/screens/1/preview.jpg", "").body())
                .middle()
                .assertColour(Cards.colour(0)));
        cards.get(1).inject(Fault.DOWN);
        Patience.eventually(() -> assertThat(wall.send("GET", Camwall.pathOf("a/b+c") + "/snapshot.png", "")
                        .statusCode())
                .isEqualTo(503));
        Files.writeString(rig.file("wall.yaml"), "camras: []");
        assertThat(wall.send("POST", "/api/reload", "").statusCode()).isEqualTo(409);
    }

    /** Of a new clip, export or alarm, for a path that needs one. */
    private static String idFor(Camwall wall, String path) throws Exception {
        if (path.startsWith("/api/evidence/{id}")) {
            wall.json("POST", "/api/cameras/Hall/clip", "");
            return wall.json("/api/evidence?kind=clip&limit=1").at("/0/id").asText();
        } else if (path.equals("/api/exports/{id}")) {
            // Its recorder never answers, so it is still under way.
            return wall.json("POST", "/api/exports", "{\"cameras\": [\"a/b+c\"], \"from\": 1000, \"to\": 2000}")
                    .get("id")
                    .asText();
        } else if (path.contains("{id}")) {
            wall.json("POST", "/api/cameras/Hall/alarm", "{\"text\": \"For " + path + "\", \"priority\": 100}");
            return wall.json("/api/history?kind=alarm&limit=1").at("/0/id").asText();
        }
        return "";
    }

    private static void check(Camwall wall, JsonNode api, String method, String path, JsonNode operation)
            throws Exception {
        if (path.endsWith("/step")) {
            wall.json("PUT", "/api/screens/1/time", "{\"at\": 1000}");
        }
        JsonNode request = operation.at("/requestBody/content/application~1json");
        if (path.endsWith("/view/{camera}")) {
            wall.json("PUT", "/api/view", "{\"camera\": \"Hall\"}");
        }
        var reply = wall.send(
                method,
                path.replace("{camera}", "Hall")
                        .replace("{id}", idFor(wall, path))
                        .replaceAll("\\{\\w+}", "1"),
                request.path("example").toString());
        if (path.startsWith("/api/history/{id}/") && path.endsWith(".jpg")) {
            // An alarm's row has no pictures. AttentionIT fetches those of tampering.
            assertThat(reply.statusCode()).as("%s %s", method, path).isEqualTo(404);
            assertThat(JSON.readTree(reply.body()).get("error").asText()).contains("picture");
            return;
        }
        assertThat(reply.statusCode()).as("%s %s", method, path).isEqualTo(200);
        Map.Entry<String, JsonNode> content =
                operation.at("/responses/200/content").properties().iterator().next();
        assertThat(reply.headers().firstValue("content-type").orElseThrow()).startsWith(content.getKey());
        if (request.has("schema")) {
            assertFits(api, request.get("schema"), request.get("example"));
        }
        if (content.getValue().has("schema")) {
            assertFits(api, content.getValue().get("schema"), JSON.readTree(reply.body()));
        }
    }

    private static void assertFits(JsonNode api, JsonNode schema, JsonNode value) {
        JsonNode whole = ((ObjectNode) schema.deepCopy()).set("components", api.get("components"));
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                        .getSchema(whole)
                        .validate(value))
                .as("%s", value)
                .isEmpty();
    }

    @Test
    void examples_ofTheIntegrationPage_printWhatItSays() throws Exception {
        String page = Files.readString(Path.of("..", "docs", "integration.md"));
        Cards cards = Cards.start(rig, 2);
        Map<String, String> variables = new HashMap<>(Map.of(
                "CAMWALL_TOKEN",
                "s3cret",
                "BROKER",
                "127.0.0.1",
                "PORT",
                String.valueOf(new Mosquitto(rig).port()),
                "DOOR_URL",
                cards.get(0).url(),
                "HALL_URL",
                cards.get(1).url(),
                "ALSOFT_DRIVERS",
                "null",
                "no_proxy",
                "*"));
        Files.write(rig.file("wall.yaml"), blocks(page, "yaml"));
        Child wall = Camwall.command(
                rig, variables, "run", "wall.yaml", "--headless", "--size", "320x180", "--listen", "127.0.0.1:0");
        variables.put("WALL", wall.awaitOutput("Listening on (\\S+)\\s"));
        wall.awaitOutput("(MQTT is connected)");
        Map<Boolean, List<String>> typed =
                blocks(page, "console").stream().collect(Collectors.partitioningBy(line -> line.startsWith("$ ")));

        String printed = rig.run(
                variables,
                "bash",
                "-c",
                typed.get(true).stream().map(line -> line.substring(2)).collect(Collectors.joining("\n")));

        assertThat(printed.lines()).isNotEmpty().containsExactlyElementsOf(typed.get(false));
    }

    private static List<String> blocks(String page, String kind) {
        return Pattern.compile("```" + kind + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .flatMap(block -> block.group(1).lines())
                .toList();
    }
}
