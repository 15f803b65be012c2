package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.Workload;
import dev.camwall.simulator.clip.Clip;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A program with no screen to read, so that its own counts must be believed. CPU and memory are still the kernel's. */
public final class HeadlessTrial {
    /** The driver opens NVDEC's decoders one at a time. */
    private static final double PATIENCE_SECONDS = 45;

    private static final double FULL_RATE_FPS = 24;
    private static final double GOP_SECONDS = (double) Clip.KEY_INTERVAL_FRAMES / Clip.FRAMES_PER_SECOND;

    private HeadlessTrial() {}

    /** At 3840x2160. */
    public static Figures camwall(Player player, Workload work, String decoder, TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(work, plan.clip());
                ProcessGroup processes = new ProcessGroup()) {
            processes.start(
                    player.camwall(cameras.urls(), processes)
                            .split("--headless --size 3840x2160 --decoder %s", decoder)
                            .list(),
                    Map.of());
            String site = processes.await("Listening on (http://[\\d.]+:\\d+)");
            Figures figures = awaitPictures(
                    processes,
                    () -> Arrays.stream(Scrape.of(site).values("stage=\"presented\""))
                            .allMatch(count -> count > 0));
            awaitHardware(site);
            MonotonicClock.sleep(plan.warmUpSeconds());
            Scrape before = Scrape.of(site);
            double seconds = watch(processes, plan, figures);
            Scrape after = Scrape.of(site);
            Scrape gain = after.since(before);
            return withRates(figures, gain.values("stage=\"presented\""), seconds)
                    .with(Figure.LATENCY, gain.latencyMillis(0.5))
                    .with(Figure.LATENCY_P99, gain.latencyMillis(0.99))
                    .with(
                            Figure.MARKED,
                            Arrays.stream(after.values("camwall_camera_degraded"))
                                    .sum())
                    .with(Figure.ON_CPU, (double) onCpu(site));
        }
    }

    /** Streams begin on the CPU, and move as fast as the driver opens decoders. */
    private static void awaitHardware(String site) {
        long fewest = Long.MAX_VALUE;
        for (long left = onCpu(site); left > 0 && left < fewest; left = onCpu(site)) {
            fewest = left;
            MonotonicClock.sleep(GOP_SECONDS);
        }
    }

    private static long onCpu(String site) {
        return Pattern.compile("\"decoder\":\"software\"")
                .matcher(Http.get(site + "/api/cameras"))
                .results()
                .count();
    }

    /** {@link BareDecoder}, which shows what the decoder alone can do. */
    public static Figures bare(Workload work, String decoder, TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(work, plan.clip());
                ProcessGroup processes = new ProcessGroup()) {
            Path counts = processes.file("counts");
            LongBuffer decoded = BareDecoder.counts(counts, work.cameras());
            Argv command = new Argv(Path.of(System.getProperty("java.home"), "bin", "java"))
                    .split(
                            "-XX:+UseSerialGC -Xmx64m -Dorg.bytedeco.javacpp.noPointerGC=true %s",
                            BareDecoder.class.getName())
                    .whole(counts)
                    .split("%s %s", decoder, String.join(" ", cameras.urls()));
            processes.start(command.list(), Map.of("CLASSPATH", System.getProperty("java.class.path")));
            Figures figures = awaitPictures(
                    processes, () -> IntStream.range(0, work.cameras()).allMatch(i -> decoded.get(i) > 0));
            MonotonicClock.sleep(plan.warmUpSeconds());
            long[] before = new long[work.cameras()];
            decoded.get(0, before);
            double seconds = watch(processes, plan, figures);
            return withRates(
                    figures,
                    IntStream.range(0, before.length)
                            .mapToDouble(i -> (double) (decoded.get(i) - before[i]))
                            .toArray(),
                    seconds);
        }
    }

    private static Figures awaitPictures(ProcessGroup processes, BooleanSupplier allShown) throws IOException {
        double start = MonotonicClock.now();
        boolean shown = false;
        while (!shown && MonotonicClock.now() < start + PATIENCE_SECONDS) {
            processes.requireAlive();
            MonotonicClock.sleep(0.25);
            shown = allShown.getAsBoolean();
        }
        return new Figures().with(Figure.ALL_SHOWN, shown ? MonotonicClock.now() - start : Double.POSITIVE_INFINITY);
    }

    private static double watch(ProcessGroup processes, TrialPlan plan, Figures figures) throws IOException {
        double start = MonotonicClock.now();
        double cpu = processes.cpuSeconds();
        MonotonicClock.sleep(plan.seconds());
        processes.requireAlive();
        figures.with(Figure.CORES, (processes.cpuSeconds() - cpu) / (MonotonicClock.now() - start))
                .with(Figure.MEMORY, processes.residentMebibytes());
        return MonotonicClock.now() - start;
    }

    private static Figures withRates(Figures figures, double[] pictures, double seconds) {
        return figures.withRates(pictures, seconds).with(Figure.FULL_RATE, (double) Arrays.stream(pictures)
                .filter(count -> count >= FULL_RATE_FPS * seconds)
                .count());
    }
}
