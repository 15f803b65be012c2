package dev.camwall.client.soak;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Follows one calm spell, for the figures that tell apart the causes of a change in latency. None is judged. */
final class LatencyFactors {
    private static final double FRAME_MILLIS = 40;
    /** Two pictures that come this close together compete for the cores. */
    private static final double CLOSE_MILLIS = 2;

    private final RunningWall wall;
    private final CpuTimes cpuBefore;
    private final double pausedBefore;
    private final List<List<Sighting>> sightings = new ArrayList<>();
    private final List<Double> calibrations = new ArrayList<>();

    LatencyFactors(RunningWall wall) throws IOException {
        this.wall = wall;
        cpuBefore = wall.cpuTimes();
        pausedBefore = wall.pausedMillis();
    }

    void sample() throws IOException, InterruptedException {
        sightings.add(Sighting.all(wall.api()));
        calibrations.add(Calibration.millis());
    }

    /** In the order in which they are printed. */
    Map<String, Double> figures(Scrape gained) throws IOException {
        CpuTimes cpu = wall.cpuTimes();
        double frames = gained.frames();
        double ran = cpu.ranSince(cpuBefore, "");
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("mean latency, ms", gained.meanMillis());
        for (String stage : List.of("decode", "upload", "draw", "present")) {
            figures.put("  " + stage + ", ms", gained.stageMillis(stage));
        }
        figures.put("wall's CPU, ms a frame", ran / frames);
        for (String threads : List.of("camwall-net", "camwall-decode", "camwall-render", "camwall-wall")) {
            figures.put("  " + threads, cpu.ranSince(cpuBefore, threads) / frames);
        }
        figures.put("waiting for a core, ms a frame", cpu.waitedSince(cpuBefore) / frames);
        figures.put("collector's pauses, ms a frame", (wall.pausedMillis() - pausedBefore) / frames);
        figures.put("other programs' CPU, ms a frame", (cpu.machine() - cpuBefore.machine() - ran) / frames);
        figures.put("stolen CPU, ms a frame", (cpu.stolen() - cpuBefore.stolen()) / frames);
        figures.put(
                "calibration loop, ms", calibrations.stream().sorted().toList().get(calibrations.size() / 2));
        figures.put(
                "cameras within 2 ms of each",
                mean(sightings.stream().map(LatencyFactors::bunching).toList()));
        figures.put("frames a present", frames / gained.sum("camwall_presents_total"));
        figures.put("tiles drawn a frame", gained.sum("camwall_tiles_drawn_total") / frames);
        figures.put("bytes a frame", gained.sum("camwall_received_bytes_total") / frames);
        figures.put(
                "cameras on main streams", cameras(seen -> seen.field("stream").equals("main")));
        figures.put("tiles with a mark", cameras(Sighting::isMarked));
        return figures;
    }

    /** The ages of one round's pictures give their phases. It is 0 if they are evenly spread, and 15 if all coincide. */
    static double bunching(List<Sighting> cameras) {
        int close = 0;
        for (Sighting one : cameras) {
            for (Sighting other : cameras) {
                double apart = Math.IEEEremainder(1000 * (one.ageSeconds() - other.ageSeconds()), FRAME_MILLIS);
                close += Math.abs(apart) < CLOSE_MILLIS ? 1 : 0;
            }
        }
        return (double) close / cameras.size() - 1;
    }

    private double cameras(Predicate<Sighting> which) {
        return mean(sightings.stream()
                .map(all -> (double) all.stream().filter(which).count())
                .toList());
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(value -> value).average().orElseThrow();
    }

    /** One column for each spell, by its heading. */
    static void print(Map<String, Map<String, Double>> spells) {
        System.out.printf("%-32s", "minute");
        spells.keySet().forEach(heading -> System.out.printf("%10s", heading));
        for (String name : spells.values().iterator().next().keySet()) {
            System.out.printf("%n%-32s", name);
            spells.values().forEach(figures -> System.out.printf(Locale.ROOT, "%10.3f", figures.get(name)));
        }
        System.out.println();
    }
}
