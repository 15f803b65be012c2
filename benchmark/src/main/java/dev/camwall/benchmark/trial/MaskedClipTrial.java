package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;

/** Saves the replay of a masked 1080p camera, which is as long as the warm-up, while it and three small ones are live. */
public final class MaskedClipTrial {
    private static final int SMALL = 3;
    private static final double PATIENCE_SECONDS = 300;

    private MaskedClipTrial() {}

    /** Without {@code saving} it measures the same wall at rest. */
    public static Figures run(boolean saving, TrialPlan plan) throws IOException {
        try (Cameras small = new Cameras(new Workload(SMALL, Workload.Quality.SUB), plan.clip());
                Cameras large = new Cameras(new Workload(1, Workload.Quality.MAIN), plan.clip());
                ProcessGroup processes = new ProcessGroup()) {
            String file = StartedWall.cameras(small.urls())
                    + """
                      - {name: Masked, url: '%s', masks: [[[0, 0], [0.4, 0], [0.4, 0.4], [0, 0.4]]]}
                    evidence: {folder: evidence}
                    """.formatted(large.get(0).url());
            StartedWall wall = StartedWall.headless(file, "1920x1080", processes);
            wall.warmUp(SMALL + 1, plan);
            if (!saving) {
                return wall.measure(plan.seconds());
            }
            double[] millis = new double[1];
            return wall.measure(() -> millis[0] = Stopwatch.time(() -> save(wall)))
                    .with(Figure.SAVED, millis[0] / 1e3);
        }
    }

    private static void save(StartedWall wall) throws IOException {
        double end = MonotonicClock.now() + PATIENCE_SECONDS;
        Http.send("POST", wall.site() + "/api/cameras/Masked/clip", "{}");
        String rows = Http.get(wall.site() + "/api/history?kind=clip");
        while (!rows.contains("\"saved\"")) {
            if (!rows.contains("\"open\"") || MonotonicClock.now() > end) {
                throw new IOException("the clip was not saved: " + rows);
            }
            MonotonicClock.sleep(0.25);
            rows = Http.get(wall.site() + "/api/history?kind=clip");
        }
    }
}
