package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A headless wall of many cameras. A few play, and the others refuse every connection. */
final class LargeWall {
    static final Workload PLAYING = new Workload(9, Workload.Quality.SUB);
    private static final int COLUMNS = 3;

    /** What is measured on it. */
    interface Work<T> {
        T on(LargeWall wall) throws IOException;
    }

    final ProcessGroup processes;
    final String site;
    /** From launch until it was healthy. */
    final Figures starting;

    private final String rest;

    private LargeWall(String rest, ProcessGroup processes) throws IOException {
        this.rest = rest;
        this.processes = processes;
        StartedWall[] wall = new StartedWall[1];
        starting = Stopwatch.cost(
                processes::cpuSeconds,
                () -> wall[0] = StartedWall.headless(login("old") + rest, "1920x1080", processes)
                        .healthy());
        site = wall[0].site();
    }

    /** @param more further keys of its file */
    static <T> T run(int count, boolean oneGrid, String more, TrialPlan plan, Work<T> work) throws IOException {
        try (Cameras cameras = new Cameras(PLAYING, plan.clip());
                Socket neverListens = new Socket();
                ProcessGroup processes = new ProcessGroup()) {
            neverListens.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            T result = work.on(
                    new LargeWall(more + file(count, cameras.urls(), neverListens.getLocalPort(), oneGrid), processes));
            processes.requireAlive();
            return result;
        }
    }

    /** Changes every camera's password. */
    Figures reload() throws IOException {
        Files.writeString(processes.file("wall.yaml"), login("new") + rest);
        return Stopwatch.cost(processes::cpuSeconds, () -> post("/api/reload"));
    }

    Figures scrape() throws IOException {
        return Stopwatch.medianCost(processes::cpuSeconds, () -> Http.get(site + "/metrics"));
    }

    void post(String path) throws IOException {
        int status = Http.status("POST", site + path);
        if (status != 200) {
            throw new IOException(path + " gave " + status);
        }
    }

    private static String login(String password) {
        return "defaults: {username: viewer, password: " + password + "}\n";
    }

    /** Each camera that is down is a device of its own, on an address of loopback. */
    static String refusingUrl(int camera, int port) {
        return "rtsp://127.1.%d.%d:%d/".formatted(camera / 200, 1 + camera % 200, port);
    }

    /** With {@code oneGrid} all are on the screen and each that is down has an alarm. Otherwise alarms are not armed. */
    static String file(int count, List<String> playing, int refusingPort, boolean oneGrid) {
        String cameras = IntStream.range(0, count)
                .mapToObj(i -> "  - {name: Cam %d, url: '%s'}\n"
                        .formatted(i, i < playing.size() ? playing.get(i) : refusingUrl(i, refusingPort)))
                .collect(Collectors.joining("", "cameras:\n", ""));
        if (oneGrid) {
            return cameras + "alarms: {offline_after: 1s, chime: false, enlarge: false}\n";
        }
        int armedHour = (LocalTime.now(ZoneId.systemDefault()).getHour() + 12) % 23;
        return cameras
                + "alarms: {offline_after: 1s, armed: ['%02d:00-%02d:00']}\n".formatted(armedHour, armedHour + 1)
                + IntStream.range(0, PLAYING.cameras())
                        .mapToObj(i -> "Cam " + i)
                        .collect(Collectors.joining(
                                ", ",
                                "layouts: [{name: Page, grid: %dx%d, tiles: [".formatted(COLUMNS, COLUMNS),
                                "]}]\n"));
    }
}
