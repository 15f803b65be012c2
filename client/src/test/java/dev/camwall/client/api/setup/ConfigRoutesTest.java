package dev.camwall.client.api.setup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.api.http.ServedWall;
import dev.camwall.client.api.http.ServedWall.Answer;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Through a socket to a real file. The wall behind it only notes what it is told. */
@Tag("slow")
class ConfigRoutesTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String ADMIN = ServedWall.as(Role.ADMIN);
    private static final String TURN = "{\"rotate\": 90}";
    private static final String HALL = "/api/config/cameras/Hall";
    private static final String TEXT = """
            # The site
            cameras:
              - name: Hall   # by the door
                url: rtsp://admin:hush@hall.example/live
            """ + ServedWall.USERS;

    @TempDir
    Path folder;

    private final List<String> told = new CopyOnWriteArrayList<>();
    private volatile CompletableFuture<?> reload = CompletableFuture.completedFuture(null);
    private volatile boolean awaitsFirstSave;
    private Path file;
    private ConfigEditor editor;
    private List<Route> routes;
    private ServedWall served;

    @BeforeEach
    void serve() throws IOException {
        file = Files.writeString(folder.resolve("wall.yaml"), TEXT);
        WallFileStore store = new WallFileStore(file, folder.resolve("versions"), Clock.systemUTC());
        editor = new ConfigEditor(store, new ConfigLoader(Map.of()), new NotingWall());
        routes = new ConfigRoutes(() -> editor).all();
        served = ServedWall.withUsers(routes);
    }

    @AfterEach
    void close() {
        served.close();
        editor.close();
    }

    @Test
    void everyOperation_withItsExample_answersAsItsDescriptionSays() throws IOException {
        JsonNode api = json(send("GET", "/api/openapi.json", ""));
        List<Route> inOrder = routes.stream()
                .sorted(Comparator.comparing(route -> List.of("POST", "PATCH", "GET", "DELETE")
                        .indexOf(route.method().name())))
                .toList();
        for (Route route : inOrder) {
            String method = route.method().name();
            JsonNode operation = api.get("paths").required(route.path()).required(method.toLowerCase(Locale.ROOT));
            Answer answer = send(
                    method,
                    route.path().replace("{camera}", "Gate").replace("{user}", "Night%20shift"),
                    operation
                            .at("/requestBody/content/application~1json/example")
                            .toString());

            assertThat(answer.status())
                    .as("%s %s: %s", method, route.path(), answer.body())
                    .isEqualTo(200);
            assertThat(answer.body()).doesNotContain("hush", "-token");
            ObjectNode schema = operation
                    .at("/responses/200/content/application~1json/schema")
                    .deepCopy();
            assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                            .getSchema(schema.<JsonNode>set("components", api.get("components")))
                            .validate(json(answer)))
                    .isEmpty();
        }

        assertThat(Files.readString(file)).startsWith(TEXT).doesNotContain("Gate", "Night");
    }

    @Test
    void save_isWrittenJournalledAndReloadedBeforeTheReply() throws IOException {
        Answer saved = send("PATCH", HALL, "{\"name\": \"Lobby\"}");

        assertThat(Files.readString(file)).isEqualTo(TEXT.replace("Hall", "Lobby"));
        assertThat(told).containsExactly("admin: Renamed camera Hall to Lobby", "reload");
        assertThat(saved.header("etag"))
                .isEqualTo(send("GET", "/api/config", "").header("etag"));
    }

    @Test
    void save_thatTheWallDoesNotTake_saysSo() throws IOException {
        reload = CompletableFuture.failedFuture(Refusal.unavailable("the wall is closing"));

        assertThat(json(send("PATCH", HALL, TURN)).get("warning").asText())
                .isEqualTo("The file is saved, but the wall does not run it yet: the wall is closing.");
    }

    @Test
    void check_andAChangeToWhatIsSoAlready_leaveNoTrace() throws IOException {
        Answer checked = send(
                "POST", "/api/config/users?check=true", "{\"name\": \"a\", \"role\": \"viewer\", \"token\": true}");
        Answer same = send("PATCH", HALL, "{\"name\": \"Hall\"}");

        assertThat(json(checked).get("change").asText()).isEqualTo("Added user a (viewer)");
        assertThat(json(checked).has("token")).isFalse();
        assertThat(json(same).get("change").asText()).isEmpty();
        assertUntouched(TEXT);
    }

    @Test
    void token_thatWasMade_isToldOnce() throws IOException {
        String token = json(send("PATCH", "/api/config/users/viewer", "{\"token\": true}"))
                .get("token")
                .asText();

        assertThat(Files.readString(file)).contains(token).doesNotContain("viewer-token");
        assertThat(send("GET", "/api/config", "").body() + told).doesNotContain(token);
    }

    @Test
    void save_toAFileThatChangedMeanwhile_isRefused() throws IOException {
        String seen = "If-Match: " + send("GET", "/api/config", "").header("etag");
        assertThat(served.submit("PATCH", HALL + "?check=true", TURN, ADMIN, seen)
                        .status())
                .isEqualTo(200);
        Files.writeString(file, TEXT + "# by hand\n");

        assertThat(served.submit("PATCH", HALL, TURN, ADMIN, seen).status()).isEqualTo(412);
        assertUntouched(TEXT + "# by hand\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"camras: []\n", ""})
    void save_toABrokenOrEmptiedFile_isRefused(String text) throws IOException {
        Files.writeString(file, text);

        assertThat(json(send("GET", "/api/config", "")).get("broken").asText()).startsWith("wall.yaml:");
        assertThat(send("GET", "/api/config/cameras", "").status()).isEqualTo(409);
        assertThat(send("PATCH", "/api/config", "{\"clock\": true}").status()).isEqualTo(409);
        assertUntouched(text);
    }

    @Test
    void save_forAWallWithNoFileYet_makesIt() throws Exception {
        Files.delete(file);
        awaitsFirstSave = true;

        send("POST", "/api/config/cameras", "[{\"url\": \"rtsp://a.example/1\"}, {\"url\": \"rtsp://b.example/1\"}]");

        assertThat(new ConfigLoader(Map.of()).load(file).cameras()).hasSize(2);
    }

    @Test
    void mistake_comesBackWithItsPath() throws IOException {
        Answer refused = send("PATCH", HALL, "{\"activity\": {\"sensitivity\": 7}}");

        assertThat(refused.status()).isEqualTo(400);
        assertThat(json(refused).at("/problems/0/path").toString())
                .isEqualTo("[\"cameras\",\"Hall\",\"activity\",\"sensitivity\"]");
        assertUntouched(TEXT);
    }

    @Test
    void request_thatIsWrong_isRefusedAndLeavesNoTrace() throws IOException {
        for (String body : List.of(
                "",
                "null",
                "[]",
                "{\"fit\": 1, \"fit\": 2}",
                "{\"password_file\": \"x\"}",
                "{\"url\": \"rtsp://other.example/live\"}",
                "{\"url\": [\"file:x\"]}",
                "{\"url\": {}}",
                "{\"name\": null}",
                "{\"group\": \"a\\ud800\"}",
                "{\"password\": \"a\\u0000b\"}",
                "{\"password\": \"" + "x".repeat(5000) + "\"}",
                "{\"rotate\": 1e999}",
                "{\"masks\": " + "[".repeat(200) + "]".repeat(200) + "}",
                "{\"effects\": [{\"\": {}}]}")) {
            assertThat(send("PATCH", HALL, body).status()).as(body).isEqualTo(400);
        }
        assertThat(send("PATCH", HALL + "?chek=true", TURN).status()).isEqualTo(400);
        assertThat(send("PATCH", "/api/config/cameras", "{\"Hall\": null}").status())
                .isEqualTo(400);
        assertThat(send("DELETE", "/api/config/users/admin", "").status()).isEqualTo(400);
        assertThat(send("DELETE", "/api/config/cameras/Shed", "").status()).isEqualTo(404);
        assertThat(served.ask("DELETE", HALL, ServedWall.as(Role.OPERATOR)).status())
                .isEqualTo(403);
        assertUntouched(TEXT);
    }

    @Test
    void edit_byAnOperatorWithinTheWall_isRefused() {
        ConfigEditor.Terms terms = new ConfigEditor.Terms(Sender.operatorAt(1), null, false);

        assertThat(editor.edit(terms, edit -> edit.merge(Map.of("clock", true))))
                .failsWithin(Duration.ofSeconds(30))
                .withThrowableThat()
                .withMessageContaining("only an admin");
    }

    @Test
    void edits_atOnce_allReachTheFile() throws Exception {
        ConfigEditor.Terms terms = new ConfigEditor.Terms(Sender.HTTP.as("admin", Role.ADMIN), null, false);

        IntStream.range(0, 4)
                .mapToObj(n -> editor.edit(terms, edit -> edit.addCamera(Map.of("url", "rtsp://a.example/" + n))))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(new ConfigLoader(Map.of()).load(file).cameras()).hasSize(5);
    }

    private void assertUntouched(String text) {
        assertThat(file).hasContent(text);
        assertThat(told).isEmpty();
    }

    private Answer send(String method, String path, String body) throws IOException {
        return served.submit(method, path, body, ADMIN);
    }

    private static JsonNode json(Answer answer) throws IOException {
        return JSON.readTree(answer.body());
    }

    private final class NotingWall implements ConfigEditor.Running {
        @Override
        public CompletableFuture<?> journal(String change, Sender sender) {
            told.add(sender.user() + ": " + change);
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public CompletableFuture<?> reload() {
            told.add("reload");
            return reload;
        }

        @Override
        public boolean awaitsFirstSave() {
            return awaitsFirstSave;
        }
    }
}
