package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.TileArea;
import dev.camwall.benchmark.rig.VirtualScreen;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads the screen while a tour goes through three layouts, and then times enlarging a tile and going back. */
public final class TourTrial {
    private static final Workload LOAD = new Workload(22, Workload.Quality.SUB);
    private static final List<List<TileArea>> GRIDS = List.of(TileArea.grid(4), TileArea.grid(9), TileArea.grid(16));
    private static final int TIMES = 11;

    private TourTrial() {}

    public static Figures run(TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(LOAD, plan.clip());
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            String file = StartedWall.cameras(cameras.urls())
                    + """
                    layouts:
                      - {name: Four, grid: 2x2, tiles: [%s]}
                      - {name: Nine, grid: 3x3, tiles: [%s]}
                      - {name: Sixteen, grid: 4x4, tiles: [%s]}
                    tour: {every: 5s}
                    """.formatted(StartedWall.names(0, 4), StartedWall.names(4, 9), StartedWall.names(6, 16));
            StartedWall wall = StartedWall.fullscreen(file, screen, processes);
            wall.warmUp(4, plan);
            Figures figures = watch(screen, plan.seconds()).with(Figure.MEMORY, processes.residentMebibytes());
            Http.send("PUT", wall.site() + "/api/view", "{\"layout\": \"Four\"}");
            return enlarge(screen, new Xdotool(screen, processes), figures);
        }
    }

    /** A gap is a time in which no layout has a picture on every tile. */
    private static Figures watch(VirtualScreen screen, double seconds) {
        int switches = 0;
        int last = wholeGrid(screen);
        double gap = 0;
        double wholeAt = MonotonicClock.now();
        for (double now = wholeAt, end = now + seconds; now < end; now = MonotonicClock.now()) {
            int grid = wholeGrid(screen);
            if (grid < 0) {
                gap = Math.max(gap, now - wholeAt);
            } else {
                switches += last >= 0 && grid != last ? 1 : 0;
                last = grid;
                wholeAt = now;
            }
            MonotonicClock.sleep(PastWall.READING_SECONDS);
        }
        return new Figures().with(Figure.SWITCHES, switches).with(Figure.LONGEST_GAP, 1e3 * gap);
    }

    private static int wholeGrid(VirtualScreen screen) {
        return IntStream.range(0, GRIDS.size())
                .filter(grid -> GRIDS.get(grid).stream().allMatch(tile -> screen.numberAt(tile) >= 0))
                .findFirst()
                .orElse(-1);
    }

    private static Figures enlarge(VirtualScreen screen, Xdotool keys, Figures figures) throws IOException {
        TileArea whole = TileArea.grid(1).get(0);
        List<Double> enlarging = new ArrayList<>();
        List<Double> goingBack = new ArrayList<>();
        for (int i = 0; i < TIMES; i++) {
            keys.send("mousemove 400 200 click 1");
            // Longer than a double click, and at first than the cameras take to connect.
            MonotonicClock.sleep(i == 0 ? 2.5 : 0.5);
            enlarging.add(keys.time("key Return", () -> screen.numberAt(whole) >= 0));
            goingBack.add(keys.time("key Escape", () -> wholeGrid(screen) == 0));
        }
        return figures.with(Figure.ENLARGING, Stopwatch.rank(enlarging, 0.5))
                .with(Figure.WORST_ENLARGING, Stopwatch.rank(enlarging, 1))
                .with(Figure.GOING_BACK, Stopwatch.rank(goingBack, 0.5));
    }
}
