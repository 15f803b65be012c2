package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.RecordedMonth;
import dev.camwall.benchmark.rig.TileFinder;
import dev.camwall.benchmark.rig.VirtualScreen;
import dev.camwall.benchmark.rig.Workload;
import dev.camwall.simulator.card.CounterCard;
import dev.camwall.simulator.clip.Clip;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A newly started wall on a screen of its own, which shows live cameras that are recorded, and has never looked back. */
public final class PastWall {
    static final double READING_SECONDS = 0.003;
    static final double PATIENCE_SECONDS = 20;
    private static final int FRAME_MILLIS = 1000 / Clip.FRAMES_PER_SECOND;

    /** What is measured on it. */
    public interface Work {
        Figures on(PastWall wall) throws IOException;
    }

    final RecordedMonth month;
    final TrialPlan plan;
    final Cameras cameras;
    final int count;
    final VirtualScreen screen;
    final TileFinder tiles;
    final ProcessGroup processes;
    final String site;

    private PastWall(RecordedMonth month, TrialPlan plan, Cameras cameras, VirtualScreen screen, ProcessGroup processes)
            throws IOException {
        this.month = month;
        this.plan = plan;
        this.cameras = cameras;
        this.screen = screen;
        this.processes = processes;
        count = cameras.urls().size();
        tiles = new TileFinder(screen, count);
        String file = IntStream.range(0, count)
                .mapToObj(i -> "  - {name: %s, url: '%s', %s}\n"
                        .formatted(name(i), cameras.get(i).url(), month.archiveOf(i)))
                .collect(Collectors.joining("", "evidence: {folder: evidence}\ncameras:\n", ""));
        site = StartedWall.fullscreen(file, screen, processes).site();
    }

    public static Figures run(Work work, Workload load, RecordedMonth month, TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(load, plan.clip());
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            PastWall wall = new PastWall(month, plan, cameras, screen, processes);
            wall.requireMoving();
            MonotonicClock.sleep(plan.warmUpSeconds());
            Figures figures = work.on(wall);
            processes.requireAlive();
            return figures;
        }
    }

    static String name(int camera) {
        return "Street" + (camera + 1);
    }

    Path evidence() {
        return processes.file("evidence");
    }

    void show(Instant at, int speed) {
        Http.send("PUT", site + "/api/screens/1/time", "{\"at\": \"" + at + "\", \"speed\": " + speed + "}");
    }

    void showLive() throws IOException {
        Http.send("PUT", site + "/api/screens/1/time", "{\"at\": null}");
        requireMoving();
    }

    private void requireMoving() throws IOException {
        if (!awaitMoving()) {
            throw new IOException("not every tile shows live pictures");
        }
    }

    /** Returns whether every tile has shown three pictures, before patience ended. */
    boolean awaitMoving() throws IOException {
        double start = MonotonicClock.now();
        int[] pictures = new int[count];
        int[] showing = tiles.numbers();
        while (Arrays.stream(pictures).anyMatch(seen -> seen < 3)) {
            if (MonotonicClock.now() > start + PATIENCE_SECONDS) {
                return false;
            }
            processes.requireAlive();
            countNewPictures(showing, pictures);
        }
        return true;
    }

    /** Waits for one reading, and brings both arrays up to date. */
    void countNewPictures(int[] showing, int[] pictures) {
        MonotonicClock.sleep(READING_SECONDS);
        int[] numbers = tiles.numbers();
        for (int i = 0; i < count; i++) {
            if (numbers[i] >= 0 && numbers[i] != showing[i]) {
                showing[i] = numbers[i];
                pictures[i]++;
            }
        }
    }

    /** Of the wall and the X server. */
    double cpuSeconds() {
        return processes.cpuSeconds() + screen.cpuSeconds();
    }

    /**
     * How much later than the instant each tile's picture was taken, within half a loop either way. It is infinite for a
     * tile with no picture.
     *
     * @param loopStart for each camera, when one of its loops began
     */
    static double[] errorsMillis(int[] numbers, Instant at, IntFunction<Instant> loopStart) {
        double loopMillis = (double) CounterCard.LOOP_FRAMES * FRAME_MILLIS;
        return IntStream.range(0, numbers.length)
                .mapToDouble(i -> numbers[i] < 0
                        ? Double.POSITIVE_INFINITY
                        : Math.IEEEremainder(
                                (double) Duration.between(at, loopStart.apply(i))
                                                .toMillis()
                                        + (double) numbers[i] * FRAME_MILLIS,
                                loopMillis))
                .toArray();
    }

    /** When the loop that the live camera is in began. */
    Instant liveLoopStart(int camera) {
        return Instant.now().minusNanos(cameras.get(camera).ageNanos(0));
    }

    /** From the earliest picture to the latest. */
    static double spread(double[] errors) {
        double latest = Arrays.stream(errors).max().orElseThrow();
        return Double.isFinite(latest) ? latest - Arrays.stream(errors).min().orElseThrow() : latest;
    }
}
