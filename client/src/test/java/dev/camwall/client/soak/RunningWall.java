package dev.camwall.client.soak;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The distribution, in a window on an Xvfb of its own. Its logs and its state are named after it. */
final class RunningWall {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final Pattern PAUSE = Pattern.compile("(?m)Pause .* ([0-9.]+)ms$");
    private static final Pattern HEAP_USED = Pattern.compile("tenured generation +total \\d+K, used (\\d+)K");

    private final Programs programs;
    private final String name;
    private final Map<String, String> display;
    private final Process process;
    private final WallApi api;

    RunningWall(Programs programs, String name, Path wallFile) throws IOException, InterruptedException {
        this.programs = programs;
        this.name = name;
        String xvfb = name + "-xvfb";
        programs.start(xvfb, Map.of(), "Xvfb -displayfd 1 -screen 0 1600x900x24 -nolisten tcp -noreset".split(" ", -1));
        display = Map.of("DISPLAY", ":" + programs.await(xvfb, "(?m)^(\\d+)\\n"));
        Map<String, String> environment = new HashMap<>(display);
        environment.put("JAVA_HOME", JAVA_HOME);
        environment.put("XDG_STATE_HOME", programs.file(name + "-state").toString());
        // The count of threads must not follow the compiler's queue, and a full collection must leave no garbage.
        environment.put(
                "JAVA_OPTS",
                System.getenv().getOrDefault("JAVA_OPTS", "") + " -Dio.netty.leakDetection.level=paranoid"
                        + " -XX:-UseDynamicNumberOfCompilerThreads -XX:MarkSweepAlwaysCompactCount=1 -Xlog:gc:file="
                        + name + "-gc.log");
        process = programs.start(
                name,
                environment,
                programs.file("camwall/bin/camwall").toString(),
                "run",
                wallFile.toString(),
                "--listen",
                "127.0.0.1:0",
                "--size",
                WIDTH + "x" + HEIGHT);
        api = new WallApi(
                programs.await(name, "Listening on (http://127.0.0.1:\\d+)\\s"),
                "Authorization",
                "Bearer " + Site.TOKEN);
        // The first jcmd leaves a thread and a socket in the wall, which every checkpoint must count alike.
        jcmd("VM.uptime");
        programs.run("keys", display, "xdotool", "search", "--sync", "--name", "^camwall$", "windowfocus");
    }

    /** As an admin. */
    WallApi api() {
        return api;
    }

    Scrape metrics() throws IOException, InterruptedException {
        return Scrape.parse(new String(api.granted("GET", "/metrics", "").body(), StandardCharsets.UTF_8));
    }

    Usage usage() throws IOException {
        return Usage.of(process.pid());
    }

    /** Writes the names of its threads and open files, to explain a count that rose. */
    void noteHoldings(String heading) throws IOException {
        Files.writeString(programs.file(name + "-holdings-" + heading + ".log"), Usage.describe(process.pid()));
    }

    CpuTimes cpuTimes() throws IOException {
        return CpuTimes.of(process.pid());
    }

    /** By the garbage collector, so far. */
    double pausedMillis() throws IOException {
        return sum(PAUSE, programs.log(name + "-gc"));
    }

    void resize(int width, int height) throws IOException, InterruptedException {
        programs.run(
                "resize",
                display,
                "xdotool",
                "search",
                "--name",
                "^camwall$",
                "windowsize",
                String.valueOf(width),
                String.valueOf(height));
    }

    void press(String key) throws IOException, InterruptedException {
        programs.run("keys", display, "xdotool", "key", key);
    }

    void type(String text) throws IOException, InterruptedException {
        programs.run("keys", display, "xdotool", "type", text);
    }

    /** Returns the bytes that are left in the heap. It also brings out Netty's reports of buffers that were lost. */
    long collectGarbage() throws IOException, InterruptedException {
        jcmd("GC.run");
        return 1024 * (long) sum(HEAP_USED, jcmd("GC.heap_info"));
    }

    /** Returns the exit status. */
    int stop() {
        return Programs.end(process);
    }

    String log() throws IOException {
        return programs.log(name);
    }

    private String jcmd(String command) throws IOException, InterruptedException {
        return programs.run("jcmd", Map.of(), JAVA_HOME + "/bin/jcmd", String.valueOf(process.pid()), command);
    }

    private static double sum(Pattern figure, String text) {
        return figure.matcher(text)
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group(1)))
                .sum();
    }
}
