package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Plays all tiles from the recorder, between two spells of live. The cheaper spell counts, as the first also pays for the JIT. */
public final class InStepTrial {
    private InStepTrial() {}

    public static Figures run(PastWall wall) throws IOException {
        double before = liveCores(wall);
        Instant at = wall.month.anyInstant();
        wall.show(at, 1);
        // Past the last live pictures. A wall that never starts is watched all the same, and has no frame rate.
        MonotonicClock.sleep(1);
        wall.awaitMoving();
        MonotonicClock.sleep(wall.plan.warmUpSeconds());
        Figures figures = watch(wall, at);
        wall.showLive();
        MonotonicClock.sleep(wall.plan.warmUpSeconds());
        double live = Math.min(before, liveCores(wall));
        return figures.with(Figure.LIVE_CORES, live).with(Figure.CPU_RATIO, figures.get(Figure.CORES) / live);
    }

    /** The screen is read meanwhile, so that the machine has the same load. */
    private static double liveCores(PastWall wall) {
        return watch(wall, Instant.now()).get(Figure.CORES);
    }

    private static Figures watch(PastWall wall, Instant at) {
        int[] showing = wall.tiles.numbers();
        int[] pictures = new int[wall.count];
        DoubleStream.Builder spreads = DoubleStream.builder();
        double cpu = wall.cpuSeconds();
        double recorderCpu = wall.month.cpuSeconds();
        double start = MonotonicClock.now();
        while (MonotonicClock.now() < start + wall.plan.seconds()) {
            wall.countNewPictures(showing, pictures);
            // Against the first tile, so that none is taken for a loop further on.
            double first = PastWall.errorsMillis(showing, at, wall.month::start)[0];
            Instant shown = at.plusMillis(Double.isFinite(first) ? (long) first : 0);
            spreads.add(PastWall.spread(PastWall.errorsMillis(showing, shown, wall.month::start)));
        }
        double span = MonotonicClock.now() - start;
        double[] sorted = spreads.build().sorted().toArray();
        return new Figures()
                .withRates(Arrays.stream(pictures).asDoubleStream().toArray(), span)
                .with(Figure.APART_P99, sorted[(int) (0.99 * sorted.length)])
                .with(Figure.CORES, (wall.cpuSeconds() - cpu) / span)
                .with(Figure.RECORDER_CORES, (wall.month.cpuSeconds() - recorderCpu) / span);
    }
}
