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

/** Fifteen cameras and an alarm tile, which shows a sixteenth that is kept warm. */
public final class AlarmTrial {
    private static final int SHOWN = 15;
    private static final int TIMES = 11;
    private static final int STORM = 1000;

    private AlarmTrial() {}

    public static Figures run(TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(new Workload(SHOWN + 1, Workload.Quality.SUB), plan.clip());
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            String file = StartedWall.cameras(cameras.urls().subList(0, SHOWN))
                    + """
                      - {name: Warm, url: '%s', warm: true}
                    layouts: [{name: Day, grid: 4x4, tiles: [%s, {role: alarm}]}]
                    alarms: {chime: false}
                    """.formatted(cameras.get(SHOWN).url(), StartedWall.names(0, SHOWN));
            StartedWall wall = StartedWall.fullscreen(file, screen, processes);
            wall.warmUp(SHOWN, plan);
            // First, while the warm camera has never been shown, and so does not count as the worst tile.
            double[] stormMillis = new double[1];
            Figures figures = wall.measure(() -> stormMillis[0] = Stopwatch.time(() -> storm(wall)));
            for (int camera = 0; camera < SHOWN; camera++) {
                Http.status("DELETE", alarmOf(wall, "C" + camera));
            }
            List<Double> delays = delays(wall, screen);
            return figures.with(Figure.STORM, stormMillis[0] / 1e3)
                    .with(Figure.ALARM, Stopwatch.rank(delays, 0.5))
                    .with(Figure.WORST_ALARM, Stopwatch.rank(delays, 1));
        }
    }

    /** One after the other, each with its own text, and so its own row in the history. */
    private static void storm(StartedWall wall) {
        for (int i = 0; i < STORM; i++) {
            Http.send("POST", alarmOf(wall, "C" + i % SHOWN), "{\"text\": \"Door " + i + "\"}");
        }
    }

    private static List<Double> delays(StartedWall wall, VirtualScreen screen) throws IOException {
        TileArea tile = TileArea.grid(SHOWN + 1).get(SHOWN);
        String alarm = alarmOf(wall, "Warm");
        List<Double> delays = new ArrayList<>();
        for (int i = 0; i < TIMES; i++) {
            MonotonicClock.sleep(0.5);
            delays.add(Stopwatch.untilShown(
                    "an alarm", () -> Http.send("POST", alarm, "{}"), () -> screen.numberAt(tile) >= 0));
            Stopwatch.untilShown("its answer", () -> Http.status("DELETE", alarm), () -> screen.numberAt(tile) < 0);
        }
        return delays;
    }

    private static String alarmOf(StartedWall wall, String camera) {
        return wall.site() + "/api/cameras/" + camera + "/alarm";
    }
}
