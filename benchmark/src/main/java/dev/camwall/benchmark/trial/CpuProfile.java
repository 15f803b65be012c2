package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.ProcessGroup;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Samples processes with Linux's {@code perf}, and sorts their CPU time by the library that was running. */
public final class CpuProfile {
    private static final int SAMPLES_PER_SECOND = 1000;

    /** Each is looked for in a sample's thread and library. The first that fits counts. */
    private static final List<Map.Entry<Figure, Pattern>> PARTS = List.of(
            Map.entry(Figure.IN_X_SERVER, Pattern.compile("^ *Xvfb ")),
            Map.entry(Figure.IN_KERNEL, Pattern.compile("\\[kernel")),
            Map.entry(Figure.IN_DECODER, Pattern.compile("/libavcodec")),
            // ORC compiles GStreamer's loops over pixels into a file of its own.
            Map.entry(Figure.IN_SCALER, Pattern.compile("/(libswscale|libyuv|libgstvideo|orcexec)")),
            // perf names code that a JIT has made after a map file.
            Map.entry(Figure.IN_JAVA, Pattern.compile("/(libjvm|perf-\\d+\\.map)")),
            Map.entry(Figure.IN_OTHER, Pattern.compile("")));

    private CpuProfile() {}

    public static Figure[] columns() {
        return PARTS.stream().map(Map.Entry::getKey).sorted().toArray(Figure[]::new);
    }

    /** Adds the cores that each part took. */
    static void record(List<Long> pids, double seconds, Figures figures) throws IOException {
        try (ProcessGroup perf = new ProcessGroup()) {
            perf.run(new Argv("perf record --quiet --no-buildid-cache --event cpu-clock")
                    .split("--freq %d", SAMPLES_PER_SECOND)
                    .split(
                            "--pid %s --output",
                            pids.stream().map(String::valueOf).collect(Collectors.joining(",")))
                    .whole(perf.file("samples"))
                    .split("-- sleep %f", seconds)
                    .list());
            perf.run(new Argv("perf script --fields comm,ip,dso --input")
                    .whole(perf.file("samples"))
                    .list());
            sort(perf.log().lines().toList(), seconds, figures);
        }
    }

    static void sort(List<String> samples, double seconds, Figures figures) {
        Map<Figure, Long> counts =
                samples.stream().collect(Collectors.groupingBy(CpuProfile::partOf, Collectors.counting()));
        for (Figure part : columns()) {
            figures.with(part, (double) counts.getOrDefault(part, 0L) / SAMPLES_PER_SECOND / seconds);
        }
    }

    private static Figure partOf(String sample) {
        return PARTS.stream()
                .filter(part -> part.getValue().matcher(sample).find())
                .findFirst()
                .orElseThrow()
                .getKey();
    }
}
