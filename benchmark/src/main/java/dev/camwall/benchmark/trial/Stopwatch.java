package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/** Times something that is done to a wall, in milliseconds. */
final class Stopwatch {
    private static final double READING_SECONDS = 0.001;
    private static final double PATIENCE_SECONDS = 5;
    private static final int TIMES = 5;
    private static final int PAUSE = 3;

    interface Work {
        void run() throws IOException;
    }

    private Stopwatch() {}

    static double time(Work work) throws IOException {
        double start = MonotonicClock.now();
        work.run();
        return 1e3 * (MonotonicClock.now() - start);
    }

    /** The time, and the CPU time that passed meanwhile. */
    static Figures cost(DoubleSupplier cpuSeconds, Work work) throws IOException {
        double before = cpuSeconds.getAsDouble();
        return new Figures()
                .with(Figure.TIME, time(work))
                .with(Figure.CPU_TIME, 1e3 * (cpuSeconds.getAsDouble() - before));
    }

    /** It pauses after each time, as the wall holds requests to a share of a core. */
    static Figures medianCost(DoubleSupplier cpuSeconds, Work work) throws IOException {
        List<Figures> costs = new ArrayList<>();
        for (int i = 0; i < TIMES; i++) {
            costs.add(cost(cpuSeconds, work));
            MonotonicClock.sleep(PAUSE * costs.get(i).get(Figure.TIME) / 1e3);
        }
        return Figures.median(costs);
    }

    /** Until the screen shows the result. It then pauses for an uneven time, so as to keep no step with the wall's loop. */
    static double untilShown(String what, Work work, BooleanSupplier isShown) throws IOException {
        if (isShown.getAsBoolean()) {
            throw new IOException("the screen shows the reply to '" + what + "' beforehand");
        }
        double end = MonotonicClock.now() + PATIENCE_SECONDS;
        double millis = time(() -> {
            work.run();
            while (!isShown.getAsBoolean()) {
                if (MonotonicClock.now() > end) {
                    throw new IOException("the screen shows no reply to '" + what + "'");
                }
                MonotonicClock.sleep(READING_SECONDS);
            }
        });
        MonotonicClock.sleep(0.12 + 0.1 * ThreadLocalRandom.current().nextDouble());
        return millis;
    }

    static double rank(List<Double> millis, double share) {
        return millis.stream().sorted().toList().get(Math.min(millis.size() - 1, (int) (share * millis.size())));
    }
}
