package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Rounds, commands, a scrape and a reload on a {@link LargeWall} with as many cameras as a file may have. */
public final class LargeTrial {
    public static final int CAMERAS = 1024;

    private static final int COMMANDS = 21;

    private LargeTrial() {}

    public static Figures run(boolean oneGrid, TrialPlan plan) throws IOException {
        return LargeWall.run(CAMERAS, oneGrid, "", plan, wall -> {
            MonotonicClock.sleep(plan.warmUpSeconds());
            AtomicInteger unhealthy = new AtomicInteger();
            ScheduledExecutorService checks = Executors.newSingleThreadScheduledExecutor();
            try {
                var unused = checks.scheduleWithFixedDelay(
                        () -> unhealthy.addAndGet(isHealthy(wall.site) ? 0 : 1), 0, 100, TimeUnit.MILLISECONDS);
                Figures figures =
                        measure(wall, plan).with(Figure.RELOAD, wall.reload().get(Figure.TIME));
                MonotonicClock.sleep(plan.warmUpSeconds());
                return figures.with(Figure.UNHEALTHY, unhealthy.get());
            } finally {
                checks.shutdownNow();
            }
        });
    }

    private static boolean isHealthy(String site) {
        try {
            return Http.status("GET", site + "/healthz") == 200;
        } catch (UncheckedIOException noReply) {
            return false;
        }
    }

    private static Figures measure(LargeWall wall, TrialPlan plan) throws IOException {
        Scrape before = Scrape.of(wall.site);
        MonotonicClock.sleep(plan.seconds());
        Scrape gain = Scrape.of(wall.site).since(before);
        List<Double> commands = new ArrayList<>();
        for (int i = 0; i < COMMANDS; i++) {
            commands.add(Stopwatch.time(() -> wall.post("/api/screens/1/reset")));
            MonotonicClock.sleep(0.05);
        }
        return new Figures()
                .with(Figure.ROUND, gain.meanMillis("camwall_round_seconds"))
                .with(Figure.ROUND_P99, gain.quantileMillis("camwall_round_seconds", 0.99))
                .with(Figure.SCRAPE, wall.scrape().get(Figure.TIME))
                .with(Figure.COMMAND, Stopwatch.rank(commands, 0.5));
    }
}
