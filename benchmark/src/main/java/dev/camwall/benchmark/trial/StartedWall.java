package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.VirtualScreen;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A wall that listens at this URL. It ends with its processes. */
record StartedWall(ProcessGroup processes, String site) {
    private static final double PATIENCE_SECONDS = 30;

    static StartedWall headless(String yaml, String size, ProcessGroup processes) throws IOException {
        processes.start(
                Player.camwall(yaml, processes)
                        .split("--headless --size %s", size)
                        .list(),
                Map.of());
        return listening(processes);
    }

    static StartedWall fullscreen(String yaml, VirtualScreen screen, ProcessGroup processes) throws IOException {
        processes.start(
                Player.camwall(yaml, processes).split("--fullscreen").list(), Map.of("DISPLAY", screen.display()));
        return listening(processes);
    }

    private static StartedWall listening(ProcessGroup processes) throws IOException {
        return new StartedWall(processes, processes.await("Listening on (http://[\\d.]+:\\d+)"));
    }

    /** Waits until it is. */
    StartedWall healthy() throws IOException {
        double end = MonotonicClock.now() + PATIENCE_SECONDS;
        while (Http.status("GET", site + "/healthz") != 200) {
            if (MonotonicClock.now() > end) {
                throw new IOException("the wall does not become healthy");
            }
            MonotonicClock.sleep(0.01);
        }
        return this;
    }

    /** The file's {@code cameras}, named C0, C1 and so on. */
    static String cameras(List<String> urls) {
        return IntStream.range(0, urls.size())
                .mapToObj(i -> "  - {name: C%d, url: '%s'}\n".formatted(i, urls.get(i)))
                .collect(Collectors.joining("", "cameras:\n", ""));
    }

    /** Such as {@code C2, C3}. */
    static String names(int first, int count) {
        return IntStream.range(first, first + count).mapToObj(i -> "C" + i).collect(Collectors.joining(", "));
    }

    /** Waits until so many cameras have shown a picture, and then for the warm-up. */
    void warmUp(int cameras, TrialPlan plan) throws IOException {
        double end = MonotonicClock.now() + PATIENCE_SECONDS;
        while (shown(Scrape.of(site)).size() < cameras) {
            processes.requireAlive();
            if (MonotonicClock.now() > end) {
                throw new IOException("fewer than " + cameras + " cameras have shown a picture");
            }
            MonotonicClock.sleep(0.25);
        }
        MonotonicClock.sleep(plan.warmUpSeconds());
    }

    private static List<String> shown(Scrape scrape) {
        return scrape.series().keySet().stream()
                .filter(name -> name.contains("stage=\"presented\"") && scrape.values(name)[0] > 0)
                .toList();
    }

    Figures measure(double seconds) throws IOException {
        return measure(() -> MonotonicClock.sleep(seconds));
    }

    /** The wall's own counts during the work, of the cameras that have ever been shown. CPU and memory are the kernel's. */
    Figures measure(Stopwatch.Work work) throws IOException {
        Scrape before = Scrape.of(site);
        double cpu = processes.cpuSeconds();
        double seconds = Stopwatch.time(work) / 1e3;
        processes.requireAlive();
        Scrape gain = Scrape.of(site).since(before);
        return new Figures()
                .withRates(
                        shown(before).stream()
                                .mapToDouble(name -> gain.values(name)[0])
                                .toArray(),
                        seconds)
                .with(Figure.CORES, (processes.cpuSeconds() - cpu) / seconds)
                .with(Figure.MEMORY, processes.residentMebibytes())
                .with(Figure.LATENCY, gain.latencyMillis(0.5))
                .with(Figure.UPLOAD, gain.stageMillis("upload"))
                .with(Figure.GPU_TIME, gain.stageMillis("gpu"));
    }
}
