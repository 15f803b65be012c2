package dev.camwall.client.soak;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The distribution, in a window on an Xvfb of its own. */
final class RunningWall {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private static final String JAVA_HOME = System.getProperty("java.home");

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Programs programs;
    private final Map<String, String> display;
    private final Process process;
    private final String address;

    RunningWall(Programs programs, Path wallFile) throws IOException, InterruptedException {
        this.programs = programs;
        programs.start(
                "xvfb", Map.of(), "Xvfb -displayfd 1 -screen 0 1600x900x24 -nolisten tcp -noreset".split(" ", -1));
        display = Map.of("DISPLAY", ":" + programs.await("xvfb", "(?m)^(\\d+)\\n"));
        Map<String, String> environment = new HashMap<>(display);
        environment.put("JAVA_HOME", JAVA_HOME);
        environment.put(
                "JAVA_OPTS",
                System.getenv().getOrDefault("JAVA_OPTS", "") + " -Dio.netty.leakDetection.level=paranoid");
        process = programs.start(
                "wall",
                environment,
                programs.file("camwall/bin/camwall").toString(),
                "run",
                wallFile.toString(),
                "--listen",
                "127.0.0.1:0",
                "--size",
                WIDTH + "x" + HEIGHT);
        address = programs.await("wall", "Listening on (http://127.0.0.1:\\d+)\\s");
    }

    /** In the file's order. */
    List<Sighting> cameras() throws IOException, InterruptedException {
        return Sighting.parse(get("/api/cameras"));
    }

    Scrape metrics() throws IOException, InterruptedException {
        return Scrape.parse(get("/metrics"));
    }

    Usage usage() throws IOException {
        return Usage.of(process.pid());
    }

    void resize(int width, int height) throws IOException, InterruptedException {
        programs.run(
                "xdotool",
                display,
                "xdotool",
                "search",
                "--name",
                "^camwall$",
                "windowsize",
                String.valueOf(width),
                String.valueOf(height));
    }

    /** Netty reports a lost buffer only once it has been collected, and another is allocated. */
    void flushLeakReports() throws IOException, InterruptedException {
        programs.run("jcmd", Map.of(), JAVA_HOME + "/bin/jcmd", String.valueOf(process.pid()), "GC.run");
        Thread.sleep(2000);
    }

    /** Returns the exit status. */
    int stop() {
        return Programs.end(process);
    }

    String log() throws IOException {
        return programs.log("wall");
    }

    private String get(String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(Duration.ofSeconds(20))
                .build();
        HttpResponse<String> reply = http.send(request, HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() != 200) {
            throw new IOException(path + " answered " + reply.statusCode());
        }
        return reply.body();
    }
}
