package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A headless wall with as many cameras as a file may have. A few play, and the others refuse every connection. */
public final class LargeTrial {
    public static final int CAMERAS = 1024;

    static final Workload PLAYING = new Workload(9, Workload.Quality.SUB);
    private static final int COMMANDS = 21;
    private static final int COLUMNS = 3;

    private LargeTrial() {}

    /** With {@code oneGrid} all are on the screen and each that is down has an alarm. Otherwise alarms are not armed. */
    public static Figures run(boolean oneGrid, TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(PLAYING, plan.clip());
                Socket neverListens = new Socket();
                ProcessGroup processes = new ProcessGroup()) {
            neverListens.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String rest = file(cameras.urls(), neverListens.getLocalPort(), oneGrid);
            Path file = Files.writeString(processes.file("wall.yaml"), login("old") + rest);
            String site = start(file, processes);
            MonotonicClock.sleep(plan.warmUpSeconds());
            AtomicInteger unhealthy = new AtomicInteger();
            ScheduledExecutorService checks = Executors.newSingleThreadScheduledExecutor();
            try {
                var unused = checks.scheduleWithFixedDelay(
                        () -> unhealthy.addAndGet(isHealthy(site) ? 0 : 1), 0, 100, TimeUnit.MILLISECONDS);
                Figures figures = measure(site, plan);
                Files.writeString(file, login("new") + rest);
                figures.with(Figure.RELOAD, millisOf(site + "/api/reload"));
                MonotonicClock.sleep(plan.warmUpSeconds());
                processes.requireAlive();
                return figures.with(Figure.UNHEALTHY, unhealthy.get());
            } finally {
                checks.shutdownNow();
            }
        }
    }

    /** Returns the wall's URL. */
    static String start(Path file, ProcessGroup processes) throws IOException {
        processes.start(
                new Argv(Path.of(System.getProperty("camwall.program", "camwall")))
                        .split("run")
                        .whole(file)
                        .split("--listen 127.0.0.1:0 --headless --size 1920x1080")
                        .list(),
                Map.of());
        return processes.await("Listening on (http://[\\d.]+:\\d+)");
    }

    private static boolean isHealthy(String site) {
        try {
            return Http.status("GET", site + "/healthz") == 200;
        } catch (UncheckedIOException noReply) {
            return false;
        }
    }

    private static Figures measure(String site, TrialPlan plan) throws IOException {
        Scrape before = Scrape.of(site);
        MonotonicClock.sleep(plan.seconds());
        double start = MonotonicClock.now();
        String text = Http.get(site + "/metrics");
        double scrapeMillis = 1e3 * (MonotonicClock.now() - start);
        Scrape gain = Scrape.parse(text).since(before);
        double[] commands = new double[COMMANDS];
        for (int i = 0; i < COMMANDS; i++) {
            commands[i] = millisOf(site + "/api/screens/1/reset");
            MonotonicClock.sleep(0.05);
        }
        Arrays.sort(commands);
        return new Figures()
                .with(Figure.ROUND, gain.meanMillis("camwall_round_seconds"))
                .with(Figure.ROUND_P99, gain.quantileMillis("camwall_round_seconds", 0.99))
                .with(Figure.SCRAPE, scrapeMillis)
                .with(Figure.COMMAND, commands[COMMANDS / 2]);
    }

    private static double millisOf(String command) throws IOException {
        double start = MonotonicClock.now();
        int status = Http.status("POST", command);
        if (status != 200) {
            throw new IOException(command + " gave " + status);
        }
        return 1e3 * (MonotonicClock.now() - start);
    }

    private static String login(String password) {
        return "defaults: {username: viewer, password: " + password + "}\n";
    }

    /** Each camera that is down is a device of its own, on an address of loopback. */
    static String file(List<String> playing, int refusingPort, boolean oneGrid) {
        String cameras = IntStream.range(0, CAMERAS)
                .mapToObj(i -> "  - {name: Cam %d, url: '%s'}\n"
                        .formatted(
                                i,
                                i < playing.size()
                                        ? playing.get(i)
                                        : "rtsp://127.1.%d.%d:%d/".formatted(i / 200, 1 + i % 200, refusingPort)))
                .collect(Collectors.joining("", "cameras:\n", ""));
        if (oneGrid) {
            return cameras + "alarms: {offline_after: 1s, chime: false, enlarge: false}\n";
        }
        int armedHour = (LocalTime.now(ZoneId.systemDefault()).getHour() + 12) % 23;
        return cameras
                + "alarms: {offline_after: 1s, armed: ['%02d:00-%02d:00']}\n".formatted(armedHour, armedHour + 1)
                + IntStream.range(0, playing.size())
                        .mapToObj(i -> "Cam " + i)
                        .collect(Collectors.joining(
                                ", ",
                                "layouts: [{name: Page, grid: %dx%d, tiles: [".formatted(COLUMNS, COLUMNS),
                                "]}]\n"));
    }
}
