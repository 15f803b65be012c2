package dev.camwall.benchmark.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.Programs;
import dev.camwall.benchmark.rig.Time;
import dev.camwall.benchmark.rig.Words;
import dev.camwall.benchmark.rig.Work;
import dev.camwall.simulator.clip.Clip;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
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
    public static Figures camwall(Work work, String decoder, Plan plan) throws IOException {
        try (Cameras cameras = new Cameras(work, plan.cache());
                Programs programs = new Programs()) {
            programs.start(
                    Player.camwall(cameras.urls(), programs)
                            .split("--headless --size 3840x2160 --decoder %s", decoder)
                            .list(),
                    Map.of());
            String site = programs.await("Listening on (http://[\\d.]+:\\d+)");
            Figures figures = awaitPictures(
                    programs,
                    () -> Arrays.stream(scrape(site).values("stage=\"presented\""))
                            .allMatch(count -> count > 0));
            awaitHardware(site);
            Time.sleep(plan.warmUpSeconds());
            Scrape before = scrape(site);
            double seconds = watch(programs, plan, figures);
            Scrape after = scrape(site);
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
            Time.sleep(GOP_SECONDS);
        }
    }

    private static long onCpu(String site) {
        return Pattern.compile("\"decoder\":\"software\"")
                .matcher(get(site + "/api/cameras"))
                .results()
                .count();
    }

    /** {@link BareDecoder}, which shows what the decoder alone can do. */
    public static Figures bare(Work work, String decoder, Plan plan) throws IOException {
        try (Cameras cameras = new Cameras(work, plan.cache());
                Programs programs = new Programs()) {
            Path counts = programs.file("counts");
            LongBuffer decoded = BareDecoder.counts(counts, work.cameras());
            Words command = new Words(Path.of(System.getProperty("java.home"), "bin", "java"))
                    .split(
                            "-XX:+UseSerialGC -Xmx64m -Dorg.bytedeco.javacpp.noPointerGC=true %s",
                            BareDecoder.class.getName())
                    .whole(counts)
                    .split("%s %s", decoder, String.join(" ", cameras.urls()));
            programs.start(command.list(), Map.of("CLASSPATH", System.getProperty("java.class.path")));
            Figures figures = awaitPictures(
                    programs, () -> IntStream.range(0, work.cameras()).allMatch(i -> decoded.get(i) > 0));
            Time.sleep(plan.warmUpSeconds());
            long[] before = new long[work.cameras()];
            decoded.get(0, before);
            double seconds = watch(programs, plan, figures);
            return withRates(
                    figures,
                    IntStream.range(0, before.length)
                            .mapToDouble(i -> (double) (decoded.get(i) - before[i]))
                            .toArray(),
                    seconds);
        }
    }

    private static Figures awaitPictures(Programs programs, BooleanSupplier allShown) throws IOException {
        double start = Time.now();
        boolean shown = false;
        while (!shown && Time.now() < start + PATIENCE_SECONDS) {
            programs.requireAlive();
            Time.sleep(0.25);
            shown = allShown.getAsBoolean();
        }
        return new Figures().with(Figure.ALL_SHOWN, shown ? Time.now() - start : Double.POSITIVE_INFINITY);
    }

    private static double watch(Programs programs, Plan plan, Figures figures) throws IOException {
        double start = Time.now();
        double cpu = programs.cpuSeconds();
        Time.sleep(plan.seconds());
        programs.requireAlive();
        figures.with(Figure.CORES, (programs.cpuSeconds() - cpu) / (Time.now() - start))
                .with(Figure.MEMORY, programs.residentMebibytes());
        return Time.now() - start;
    }

    private static Figures withRates(Figures figures, double[] pictures, double seconds) {
        return figures.withRates(pictures, seconds).with(Figure.FULL_RATE, (double) Arrays.stream(pictures)
                .filter(count -> count >= FULL_RATE_FPS * seconds)
                .count());
    }

    private static Scrape scrape(String site) {
        return Scrape.parse(get(site + "/metrics"));
    }

    private static String get(String url) {
        try (InputStream reply = URI.create(url).toURL().openStream()) {
            return new String(reply.readAllBytes(), UTF_8);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}
