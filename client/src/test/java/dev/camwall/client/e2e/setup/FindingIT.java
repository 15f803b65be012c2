package dev.camwall.client.e2e.setup;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** {@code camwall setup} and the routes of its dialog, from no file to live cameras. One wall serves all steps. */
@Tag("slow")
class FindingIT {
    private static final String PASSWORD = "p@ss${HOME}/1";
    private static final int BLUE = 0x2040C0;
    private static final int MASK = 0x808080;
    private static final ObjectMapper JSON = new ObjectMapper();

    @RegisterExtension
    final Rig rig = new Rig();

    private final HttpClient browser = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .cookieHandler(new CookieManager())
            .build();
    private String origin;
    private SimulatedCamera gate;
    private SimulatedCamera yard;

    @Test
    void setup_withNoFileAndNoDesktop_findsTriesAndSavesCameras() throws Exception {
        CameraSpec card = CameraSpec.testCard("Gate", BLUE)
                .withSize(320, 180)
                .withSubStream(128, 72)
                .withLogin("admin", PASSWORD);
        Simulator cameras = rig.own(Simulator.start(Rig.FREE_PORT, List.of(card, card)));
        gate = cameras.cameras().get(0);
        yard = cameras.cameras().get(1);
        Child wall = Camwall.command(
                rig,
                Map.of("DISPLAY", "", "WAYLAND_DISPLAY", ""),
                "setup",
                "--listen",
                "127.0.0.1:0",
                "--size",
                "320x180");
        String link = wall.awaitOutput("  (http://\\S+/setup#link=\\S+)\\s");
        origin = link.substring(0, link.indexOf("/setup"));
        Map<String, String> proof = Map.of("link", link.substring(link.indexOf('=') + 1));
        assertThat(send("/api/setup/urls", "{}").statusCode()).isIn(401, 403);
        post("/api/session", proof);

        String found = findByOnvif();
        String pasted = pasteAndMendTheLogin();
        assertThat(rig.file("wall.yaml")).doesNotExist();
        post(
                "/api/config/candidates",
                Map.of(
                        "cameras",
                        List.of(
                                Map.of("id", found, "group", "Out"),
                                Map.of("id", pasted, "name", "Yard", "group", "Out"))));
        eventually(
                () -> assertThat(get("/api/cameras").findValuesAsText("state")).containsExactly("live", "live"));
        assertThat(get("/api/cameras").findValuesAsText("name")).containsExactly("Gate", "Yard");

        savedMasksHold();
        savedPasswordStays();
        wrongLoginForManyIsSentTwice();
        importTakesNoFileOrVariable();
        mistakesAreRefused();
        assertThat(wall.output()).doesNotContain("p@ss");
    }

    private String findByOnvif() throws Exception {
        OnvifSimulator onvif = rig.own(new OnvifSimulator());
        String address = "127.0.0.1:"
                + onvif.add(DeviceSpec.camera(gate).withName("Gate").withLogin(Login.TOKEN, "admin", PASSWORD))
                        .address()
                        .getPort();
        JsonNode search =
                post("/api/setup/search", Map.of("hosts", List.of(address, "127.0.0.1:" + rig.refusingPort())));
        assertThat(search.findValuesAsText("address")).containsExactly(address);
        assertThat(search.get("notes")).hasSize(1);
        assertThat(post("/api/setup/devices", Map.of("address", address))
                        .get("wants_login")
                        .asBoolean())
                .isTrue();
        String id = post("/api/setup/devices", Map.of("address", address, "username", "admin", "password", PASSWORD))
                .at("/candidates/0/id")
                .asText();
        JsonNode trial = tryCandidate(id, Map.of());
        pictureOf(trial).part(0.4, 0.45, 0.6, 0.55).assertColour(BLUE);
        assertThat(trial.at("/sub/format").asText()).isEqualTo("h264 128x72");
        eventually(() -> assertThat(gate.viewers() + gate.subViewers()).isZero());
        return id;
    }

    private String pasteAndMendTheLogin() throws Exception {
        List<String> urls = List.of(bare(yard.url()), "rtsp://127.0.0.1:" + rig.refusingPort() + "/?token=abc");
        List<String> ids = post("/api/setup/urls", Map.of("urls", urls)).findValuesAsText("id");
        assertThat(tryCandidate(ids.get(1), Map.of()).at("/main/advice/0").asText())
                .contains("nothing listens on this port");
        JsonNode locked = tryCandidate(ids.get(0), Map.of());
        assertThat(locked.at("/main/wants_login").asBoolean()).isTrue();
        assertThat(locked.get("jpeg").isNull()).isTrue();
        assertThat(tryCandidate(ids.get(0), Map.of("username", "admin", "password", PASSWORD))
                        .at("/main/format")
                        .asText())
                .isEqualTo("h264 320x180");
        return ids.get(0);
    }

    private void savedMasksHold() throws Exception {
        String leftHalf = "{\"masks\": [[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]}";
        assertThat(send("PATCH", "/api/config/cameras/Yard", leftHalf).statusCode())
                .isEqualTo(200);
        JsonNode again = post(
                        "/api/setup/urls",
                        Map.of("urls", List.of(bare(yard.url())), "username", "admin", "password", PASSWORD))
                .at("/candidates/0");
        assertThat(again.get("saved_as").asText()).isEqualTo("Yard");
        for (JsonNode trial : List.of(
                tryCandidate(again.get("id").asText(), Map.of()),
                post("/api/setup/cameras/Yard/try", JSON.readTree("{\"masks\": null}")),
                post("/api/setup/cameras/Yard/try", Map.of("url", bare(gate.url()))))) {
            Pixels picture = pictureOf(trial);
            assertThat(picture.part(0, 0, 0.49, 1).shareOf(MASK)).isEqualTo(1);
            picture.part(0.56, 0.45, 0.6, 0.55).assertColour(BLUE);
        }
    }

    private void savedPasswordStays() throws Exception {
        SimulatedCamera other = rig.own(Simulator.start(
                        Rig.FREE_PORT,
                        List.of(CameraSpec.testCard("Other", BLUE)
                                .withSize(128, 72)
                                .withLogin("admin", PASSWORD))))
                .cameras()
                .get(0);
        String before = Files.readString(rig.file("wall.yaml"));
        for (String key : List.of("url", "sub_url")) {
            JsonNode moved = post("/api/setup/cameras/Yard/try", Map.of(key, bare(other.url())));
            assertThat(moved.at("/main/error").asText()).contains("a saved password is not sent");
        }
        assertThat(post("/api/setup/cameras/Yard/try", Map.of("url", "file:wall.yaml"))
                        .at("/main/error")
                        .asText())
                .contains("only in the file");
        assertThat(other.plays()).isZero();
        pictureOf(post("/api/setup/cameras/Yard/try", Map.of("url", bare(other.url()), "password", PASSWORD)));
        assertThat(other.plays()).isOne();
        assertThat(rig.file("wall.yaml")).hasContent(before);
    }

    private void wrongLoginForManyIsSentTwice() throws Exception {
        CameraSpec card = CameraSpec.testCard("Channel", BLUE).withSize(128, 72).withLogin("admin", PASSWORD);
        List<SimulatedCamera> channels = rig.own(Simulator.start(Rig.FREE_PORT, List.of(card, card, card, card)))
                .cameras();
        List<String> urls = channels.stream().map(each -> bare(each.url())).toList();
        List<String> ids = post("/api/setup/urls", Map.of("urls", urls, "username", "admin", "password", "wrong"))
                .findValuesAsText("id");
        for (String id : ids) {
            assertThat(tryCandidate(id, Map.of()).at("/main/wants_login").asBoolean())
                    .isTrue();
        }
        assertThat(channels.stream().mapToInt(SimulatedCamera::refusedLogins).sum())
                .isBetween(1, 2);
        pictureOf(tryCandidate(ids.get(0), Map.of("username", "admin", "password", PASSWORD)));
    }

    private void importTakesNoFileOrVariable() throws Exception {
        String list = """
                streams:
                  door: rtsp://admin:${HOME}@127.0.0.1:%d/door
                  home: rtsp://127.0.0.1/${HOME}
                """.formatted(rig.refusingPort());
        JsonNode go2rtc =
                JSON.readTree(send("/api/setup/lists?name=go2rtc.yaml", list).body());
        assertThat(go2rtc.findValuesAsText("name")).containsExactly("door");
        assertThat(go2rtc.get("notes").toString())
                .contains("door: 'password' comes from a variable", "home is left out");
        for (String login : List.of("", "admin:hush@")) {
            HttpRequest proxied = HttpRequest.newBuilder(URI.create(origin + "/api/setup/lists"))
                    .headers("X-Forwarded-For", "192.0.2.7", "X-Forwarded-Proto", "http")
                    .POST(HttpRequest.BodyPublishers.ofString("#EXTM3U\nrtsp://" + login + "127.0.0.1/door\n"))
                    .build();
            assertThat(browser.send(proxied, HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(login.isEmpty() ? 200 : 403);
        }
        JsonNode playlist =
                JSON.readTree(send("/api/setup/lists", "#EXTM3U\nclip.mp4\n").body());
        assertThat(playlist.get("candidates")).isEmpty();
        assertThat(playlist.get("notes").toString())
                .contains("only in the file")
                .doesNotContain(rig.file("").toString());
    }

    private void mistakesAreRefused() throws Exception {
        for (String line : """
                400 urls {"urls": ["file:wall.yaml"]}
                400 urls {"urls": ["p@ss"]}
                400 urls {"urls": [], "password_file": "x"}
                400 urls [
                400 search {"hosts": ["rtsp://admin:p@ss@127.0.0.1"]}
                400 channels {"maker": "Axis", "host": "127.0.0.1", "last": 2}
                400 lists no list
                400 cameras/Yard/try {"name": "Other"}
                404 channels {"maker": "Nobody", "host": "127.0.0.1"}
                404 devices {"address": "127.0.0.1:1"}
                404 candidates/1/try {}
                404 cameras/Nobody/try {}
                """.lines().toList()) {
            String[] parts = line.split(" ", 3);
            assertThat(send("/api/setup/" + parts[1], parts[2]).statusCode())
                    .as(line)
                    .hasToString(parts[0]);
        }
    }

    /** The simulator's URLs hold their login. */
    private static String bare(String url) {
        return url.replaceFirst("://.*@", "://");
    }

    private static Pixels pictureOf(JsonNode trial) throws IOException {
        assertThat(trial.get("jpeg").isTextual()).as("%s", trial).isTrue();
        return Pixels.ofPng(Base64.getDecoder().decode(trial.get("jpeg").asText()));
    }

    private JsonNode tryCandidate(String id, Map<String, String> given) throws Exception {
        return post("/api/setup/candidates/" + id + "/try", given);
    }

    private JsonNode get(String path) throws Exception {
        return JSON.readTree(send("GET", path, "").body());
    }

    private JsonNode post(String path, Object body) throws Exception {
        HttpResponse<String> reply = send(path, JSON.writeValueAsString(body));
        assertThat(reply.statusCode()).as("%s gave %s", path, reply.body()).isEqualTo(200);
        return JSON.readTree(reply.body());
    }

    private HttpResponse<String> send(String path, String body) throws Exception {
        return send("POST", path, body);
    }

    /** No reply may hold a password. */
    private HttpResponse<String> send(String method, String path, String body) throws Exception {
        HttpResponse<String> reply = browser.send(
                HttpRequest.newBuilder(URI.create(origin + path))
                        .header("origin", origin)
                        .method(method, HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        assertThat(reply.body()).doesNotContain("p@ss");
        return reply;
    }
}
