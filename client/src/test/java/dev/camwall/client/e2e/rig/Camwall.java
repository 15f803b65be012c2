package dev.camwall.client.e2e.rig;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The distribution, showing a wall. */
public record Camwall(Child process, int port) {
    private static final Path LAUNCHER = Path.of("target/camwall/bin/camwall").toAbsolutePath();
    private static final Path ARCHIVE = Path.of("target/camwall/lib/classes.jsa");

    /** Starts any command, and does not wait. */
    public static Child command(Rig rig, Map<String, String> environment, String... arguments) throws IOException {
        return command(rig, List.of(), environment, arguments);
    }

    /** The prefix is a command that runs it, such as one that enters a network namespace. */
    public static Child command(Rig rig, List<String> prefix, Map<String, String> environment, String... arguments)
            throws IOException {
        archiveClasses(rig);
        Map<String, String> variables = new HashMap<>(environment);
        if (!variables.containsKey("ALSOFT_CONF")) {
            // A silent device, so that the same troubles show on a machine with sound and on one without.
            variables.putIfAbsent("ALSOFT_DRIVERS", "null");
        }
        variables.put("XDG_STATE_HOME", rig.file("state").toString());
        variables.put("JAVA_HOME", System.getProperty("java.home"));
        return rig.start(
                variables,
                Stream.of(prefix, List.of(LAUNCHER.toString()), List.of(arguments))
                        .flatMap(List::stream)
                        .toList());
    }

    /** As {@code ./camwall} does after a build, so that the tests start the program as its users do. */
    private static synchronized void archiveClasses(Rig rig) throws IOException {
        if (!Files.exists(ARCHIVE)) {
            rig.run(
                    Map.of("root", Path.of("..").toRealPath().toString(), "JAVA_HOME", System.getProperty("java.home")),
                    "bash",
                    "-c",
                    ". \"$root/scripts/build.sh\" && share_classes");
            assertThat(ARCHIVE).isNotEmptyFile();
        }
    }

    /** Returns once the wall listens, on a free port. */
    public static Camwall run(Rig rig, Map<String, String> environment, WallFile file, String... flags)
            throws IOException {
        Stream<String> run = Stream.of("run", file.save(rig), "--listen", "127.0.0.1:0");
        Child process =
                command(rig, environment, Stream.concat(run, Stream.of(flags)).toArray(String[]::new));
        return new Camwall(process, Integer.parseInt(process.awaitOutput("Listening on http://127.0.0.1:(\\d+)\\s")));
    }

    public static Camwall headless(Rig rig, WallFile file) throws IOException {
        return run(rig, Map.of(), file, "--headless", "--size", "640x360");
    }

    /** In the file's order. */
    public JsonNode cameras() throws IOException, InterruptedException {
        return Http.getJson(port, "/api/cameras");
    }

    public List<String> states() throws IOException, InterruptedException {
        return cameras().findValuesAsText("state");
    }

    public void awaitStates(String... states) {
        eventually(() -> assertThat(states()).containsExactly(states));
    }

    public void awaitAllLive() {
        eventually(() -> assertThat(states()).containsOnly("live"));
    }

    public void awaitSteerable(String camera) {
        eventually(
                () -> assertThat(json(pathOf(camera) + "/ptz").get("steerable").asBoolean())
                        .isTrue());
    }

    /** The status code of /healthz. */
    public int health() throws IOException, InterruptedException {
        return Http.ask(port, "/healthz").statusCode();
    }

    public Metrics metrics() throws IOException, InterruptedException {
        return new Metrics(new String(Http.get(port, "/metrics"), UTF_8));
    }

    /** Waits until this many more of the camera's frames have been presented. */
    public void awaitFrames(String camera, int count) throws IOException, InterruptedException {
        double wanted = metrics().presented(camera) + count;
        eventually(() -> assertThat(metrics().presented(camera)).isGreaterThanOrEqualTo(wanted));
    }

    public Pixels snapshot() throws IOException, InterruptedException {
        return Pixels.ofPng(Http.get(port, "/snapshot.png"));
    }

    /** The body may be empty. */
    public HttpResponse<byte[]> send(String method, String path, String body) throws IOException, InterruptedException {
        return Http.send(port, method, path, body);
    }

    /** It must succeed. */
    public JsonNode json(String method, String path, String body) throws IOException, InterruptedException {
        return Http.json(port, method, path, body);
    }

    public JsonNode json(String path) throws IOException, InterruptedException {
        return Http.getJson(port, path);
    }

    public List<String> alarmTexts() throws IOException, InterruptedException {
        return json("/api/alarms").findValuesAsText("text");
    }

    public static String pathOf(String camera) {
        return "/api/cameras/" + URLEncoder.encode(camera, UTF_8).replace("+", "%20");
    }
}
