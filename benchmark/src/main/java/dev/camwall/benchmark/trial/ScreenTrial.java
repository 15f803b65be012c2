package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.TileArea;
import dev.camwall.benchmark.rig.VirtualScreen;
import dev.camwall.benchmark.rig.Workload;
import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.server.SimulatedCamera;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A player on a screen of its own, which is read about 300 times a second. CPU includes the X server's. */
public final class ScreenTrial {
    private static final double READING_SECONDS = 0.003;
    private static final double PATIENCE_SECONDS = 20;

    private final Cameras cameras;
    private final VirtualScreen screen;
    private final ProcessGroup processes;
    private final List<TileArea> places;
    private final Figures figures = new Figures();

    private ScreenTrial(Cameras cameras, VirtualScreen screen, ProcessGroup processes, List<TileArea> places) {
        this.cameras = cameras;
        this.screen = screen;
        this.processes = processes;
        this.places = places;
    }

    /** With {@code profiled}, a {@link CpuProfile} of the same length follows the measurement. */
    public static Figures run(Player player, Workload work, TrialPlan plan, boolean profiled) throws IOException {
        try (Cameras cameras = new Cameras(work, plan.clip());
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            ScreenTrial trial = new ScreenTrial(cameras, screen, processes, TileArea.grid(work.cameras()));
            double launch = MonotonicClock.now();
            player.start(cameras.urls(), screen, processes);
            trial.watchStart(launch);
            MonotonicClock.sleep(plan.warmUpSeconds());
            trial.watch(plan.seconds());
            if (profiled) {
                CpuProfile.record(
                        Stream.concat(processes.pids().stream(), screen.pids().stream())
                                .toList(),
                        plan.seconds(),
                        trial.figures);
            }
            processes.requireAlive();
            return trial.figures.with(Figure.MEMORY, processes.endAndWeighMebibytes());
        }
    }

    /**
     * Reads seven small tiles beside a 1080p camera in a large one, whose own rate is the wall's count.
     *
     * @param keys of the large camera, as in the file
     * @param tile the large one, whose camera is named Large
     */
    public static Figures runBeside(String keys, String tile, TrialPlan plan) throws IOException {
        List<TileArea> places = IntStream.of(3, 7, 11, 12, 13, 14, 15)
                .mapToObj(TileArea.grid(16)::get)
                .toList();
        try (Cameras small = new Cameras(new Workload(places.size(), Workload.Quality.SUB), plan.clip());
                Cameras large = new Cameras(new Workload(1, Workload.Quality.MAIN), plan.clip());
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            String file = StartedWall.cameras(small.urls())
                    + """
                      - {name: Large, url: '%s', %s}
                    layouts: [{name: Beside, grid: 1+7, tiles: [%s, %s]}]
                    """.formatted(large.get(0).url(), keys, tile, StartedWall.names(0, places.size()));
            StartedWall wall = StartedWall.fullscreen(file, screen, processes);
            wall.warmUp(places.size() + 1, plan);
            ScreenTrial trial = new ScreenTrial(small, screen, processes, places);
            Scrape before = Scrape.of(wall.site());
            trial.watch(plan.seconds());
            Scrape gain = Scrape.of(wall.site()).since(before);
            return trial.figures
                    .with(Figure.LARGE_FPS, gain.values("camera=\"Large\",stage=\"presented\"")[0] / plan.seconds())
                    .with(Figure.DRAW, gain.stageMillis("draw"));
        }
    }

    /** camwall with cameras that refuse every connection. */
    public static Figures runOffline(int cameras, TrialPlan plan) throws IOException {
        try (Socket neverListens = new Socket();
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            neverListens.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            Player.CAMWALL.start(
                    IntStream.range(0, cameras)
                            .mapToObj(i -> "rtsp://127.0.0.1:" + neverListens.getLocalPort() + "/" + i)
                            .toList(),
                    screen,
                    processes);
            processes.await("(Listening) on");
            MonotonicClock.sleep(plan.warmUpSeconds());
            double before = processes.cpuSeconds() + screen.cpuSeconds();
            MonotonicClock.sleep(plan.seconds());
            processes.requireAlive();
            return new Figures()
                    .with(Figure.CORES, (processes.cpuSeconds() + screen.cpuSeconds() - before) / plan.seconds())
                    .with(Figure.MEMORY, processes.endAndWeighMebibytes());
        }
    }

    /** Ends when every tile has shown a picture, or patience has. */
    private void watchStart(double launch) throws IOException {
        double window = Double.POSITIVE_INFINITY;
        double[] keyAt = new double[places.size()];
        double[] shownAt = new double[places.size()];
        Arrays.fill(keyAt, Double.NaN);
        Arrays.fill(shownAt, Double.POSITIVE_INFINITY);
        for (double now = MonotonicClock.now();
                now < launch + PATIENCE_SECONDS && !Arrays.stream(shownAt).allMatch(Double::isFinite);
                now = MonotonicClock.now()) {
            window = screen.isPainted() ? Math.min(window, now) : window;
            for (int i = 0; i < places.size(); i++) {
                if (Double.isNaN(keyAt[i]) && cameras.get(i).plays() > 0) {
                    keyAt[i] = now + secondsToKeyFrame(cameras.get(i));
                }
                if (shownAt[i] > now && screen.numberAt(places.get(i)) >= 0) {
                    shownAt[i] = now;
                }
            }
            processes.requireAlive();
            MonotonicClock.sleep(READING_SECONDS);
        }
        figures.with(Figure.WINDOW, 1e3 * (window - launch))
                .with(
                        Figure.FIRST_PICTURE,
                        1e3
                                * IntStream.range(0, places.size())
                                        .mapToDouble(i -> shownAt[i] - keyAt[i])
                                        .max()
                                        .orElseThrow())
                .with(Figure.ALL_SHOWN, Arrays.stream(shownAt).max().orElseThrow() - launch);
    }

    /** A new viewer's first frame is the present one. */
    private static double secondsToKeyFrame(SimulatedCamera camera) {
        int present = camera.currentFrame();
        double frames = Math.floorMod(-present, Clip.KEY_INTERVAL_FRAMES);
        return Math.max(0, frames / Clip.FRAMES_PER_SECOND - camera.ageNanos(present) / 1e9);
    }

    private void watch(double seconds) {
        int[] showing = places.stream().mapToInt(screen::numberAt).toArray();
        double[] pictures = new double[places.size()];
        DoubleStream.Builder ages = DoubleStream.builder();
        double cpu = processes.cpuSeconds() + screen.cpuSeconds();
        double start = MonotonicClock.now();
        for (double now = start; now < start + seconds; now = MonotonicClock.now()) {
            for (int i = 0; i < showing.length; i++) {
                int number = screen.numberAt(places.get(i));
                if (number >= 0 && number != showing[i]) {
                    showing[i] = number;
                    pictures[i]++;
                    ages.add(cameras.get(i).ageNanos(number) / 1e6);
                }
            }
            MonotonicClock.sleep(now + READING_SECONDS - MonotonicClock.now());
        }
        double span = MonotonicClock.now() - start;
        figures.withRates(pictures, span)
                .with(Figure.CORES, (processes.cpuSeconds() + screen.cpuSeconds() - cpu) / span);
        double[] sorted = ages.build().sorted().toArray();
        figures.with(Figure.AGE, rank(sorted, 0.5)).with(Figure.AGE_P99, rank(sorted, 0.99));
    }

    private static double rank(double[] sorted, double share) {
        return sorted.length == 0 ? Double.POSITIVE_INFINITY : sorted[(int) (share * sorted.length)];
    }
}
