package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Jumps from live to a paused instant, and times how long it takes until every tile has the picture that it then keeps. */
public final class JumpTrial {
    /** A picture this near the instant is right. */
    private static final double RIGHT_MILLIS = 100;
    /** Live pictures pass the right number too, but do not stay. */
    private static final double KEPT_SECONDS = 0.5;

    private static final int RING_NEAREST_MILLIS = 3000;
    private static final int RING_FARTHEST_MILLIS = 7000;

    private record Jump(double millis, double apartMillis) {}

    private JumpTrial() {}

    public static Figures onRecorder(PastWall wall, int count) throws IOException {
        return measure(wall, count, wall.month.instants(count).iterator()::next, wall.month::start);
    }

    public static Figures inRing(PastWall wall, int count) throws IOException {
        Random random = new Random();
        MonotonicClock.sleep(RING_FARTHEST_MILLIS / 1e3);
        return measure(
                wall,
                count,
                () -> Instant.now().minusMillis(random.nextInt(RING_NEAREST_MILLIS, RING_FARTHEST_MILLIS)),
                wall::liveLoopStart);
    }

    private static Figures measure(PastWall wall, int count, Supplier<Instant> instants, IntFunction<Instant> loopStart)
            throws IOException {
        Jump[] jumps = new Jump[count];
        double cpu = 0;
        double recorderCpu = wall.month.cpuSeconds();
        for (int i = 0; i < count; i++) {
            double before = wall.processes.cpuSeconds();
            jumps[i] = jump(wall, instants.get(), loopStart);
            cpu += wall.processes.cpuSeconds() - before;
            wall.showLive();
            MonotonicClock.sleep(1);
        }
        return figuresOf(Arrays.stream(jumps).mapToDouble(Jump::millis).toArray())
                .with(Figure.CPU_TIME, 1e3 * cpu / count)
                .with(Figure.RECORDER_CPU_TIME, 1e3 * (wall.month.cpuSeconds() - recorderCpu) / count)
                .with(
                        Figure.APART,
                        Arrays.stream(jumps)
                                .mapToDouble(Jump::apartMillis)
                                .max()
                                .orElseThrow());
    }

    static Figures figuresOf(double[] millis) {
        double[] sorted = Arrays.stream(millis).sorted().toArray();
        return new Figures()
                .with(Figure.FIRST_JUMP, millis[0])
                .with(Figure.JUMP, sorted[sorted.length / 2])
                .with(Figure.WORST_JUMP, sorted[sorted.length - 1]);
    }

    private static Jump jump(PastWall wall, Instant at, IntFunction<Instant> loopStart) {
        double start = MonotonicClock.now();
        wall.show(at, 0);
        int[] showing = {};
        double changed = start;
        for (double now = start; now < start + PastWall.PATIENCE_SECONDS; now = MonotonicClock.now()) {
            int[] numbers = wall.tiles.numbers();
            if (!Arrays.equals(numbers, showing)) {
                showing = numbers;
                changed = MonotonicClock.now();
            } else if (now > changed + KEPT_SECONDS) {
                double[] errors = PastWall.errorsMillis(numbers, at, loopStart);
                if (Arrays.stream(errors).allMatch(error -> Math.abs(error) <= RIGHT_MILLIS)) {
                    return new Jump(1e3 * (changed - start), PastWall.spread(errors));
                }
            }
            MonotonicClock.sleep(PastWall.READING_SECONDS);
        }
        return new Jump(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
    }
}
