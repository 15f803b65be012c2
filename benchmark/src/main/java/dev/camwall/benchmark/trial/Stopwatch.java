package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;

/** Times something that is done to a wall, in milliseconds. */
final class Stopwatch {
    private static final double READING_SECONDS = 0.001;
    private static final double PATIENCE_SECONDS = 5;

    interface Work {
        void run() throws IOException;
    }

    private Stopwatch() {}

    static double time(Work work) throws IOException {
        double start = MonotonicClock.now();
        work.run();
        return 1e3 * (MonotonicClock.now() - start);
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
