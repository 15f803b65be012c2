package dev.camwall.client.api.metrics;

import dev.camwall.client.api.metrics.WallMetrics.Stage;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.decode.CameraCounters;
import dev.camwall.client.camera.decode.Drop;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.distribution.CountAtBucket;
import io.micrometer.core.instrument.distribution.HistogramSnapshot;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Makes the lines of {@code --stats}, each about the time since the one before. One thread. */
public final class Stats {
    private record Totals(
            long nanos,
            long received,
            long decoded,
            long presented,
            long dropped,
            double downloads,
            List<HistogramSnapshot> stages,
            HistogramSnapshot latency) {}

    /**
     * A span of the wall's work.
     *
     * @param drawMillis for one redraw, with its uploads
     */
    public record Span(double presentedPerSecond, double decodeMillis, double drawMillis, boolean downloaded) {}

    private final WallMetrics metrics;
    private final Supplier<List<RunningCamera>> roster;
    private Totals before;

    public Stats(WallMetrics metrics, Supplier<List<RunningCamera>> roster, long nowNanos) {
        this.metrics = metrics;
        this.roster = roster;
        this.before = read(metrics, roster.get(), nowNanos);
    }

    public String nextLine(long nowNanos) {
        List<RunningCamera> cameras = roster.get();
        Totals now = read(metrics, cameras, nowNanos);
        double seconds = (double) (now.nanos - before.nanos) / 1e9;
        long live = cameras.stream()
                .filter(camera -> camera.status().at(nowNanos).state() == State.LIVE)
                .count();
        StringBuilder line = new StringBuilder(String.format(
                Locale.ROOT,
                "%d/%d live, %d reduced | frames/s: %.0f received, %.0f decoded, %.0f presented | %d dropped | mean ms:",
                live,
                cameras.size(),
                cameras.stream().filter(camera -> camera.status().isDegraded()).count(),
                (double) growth(before.received, now.received) / seconds,
                (double) growth(before.decoded, now.decoded) / seconds,
                (double) growth(before.presented, now.presented) / seconds,
                growth(before.dropped, now.dropped)));
        meanMillis(now).forEach((stage, mean) -> line.append(String.format(Locale.ROOT, " %s %.2f", stage.id(), mean)));
        line.append(" | latency ms: p50 ").append(bound(before.latency, now.latency, 0.5));
        line.append(", p99 ").append(bound(before.latency, now.latency, 0.99));
        before = now;
        return line.toString();
    }

    /** Since the last line. */
    public Span span(long nowNanos) {
        Totals now = read(metrics, roster.get(), nowNanos);
        Map<Stage, Double> means = meanMillis(now);
        double decode = Objects.requireNonNull(means.remove(Stage.DECODE));
        // The GPU's own time overlaps the others.
        means.remove(Stage.GPU);
        return new Span(
                (double) growth(before.presented, now.presented) * 1e9 / (double) (now.nanos - before.nanos),
                decode,
                means.values().stream().mapToDouble(mean -> mean).sum(),
                now.downloads > before.downloads);
    }

    private Map<Stage, Double> meanMillis(Totals now) {
        Map<Stage, Double> means = new EnumMap<>(Stage.class);
        Stage[] stages = Stage.values();
        for (int i = 0; i < stages.length; i++) {
            means.put(stages[i], meanMillis(before.stages.get(i), now.stages.get(i)));
        }
        return means;
    }

    /** A total falls when a reload takes a camera away. */
    private static long growth(long from, long to) {
        return Math.max(0, to - from);
    }

    private static Totals read(WallMetrics metrics, List<RunningCamera> cameras, long nowNanos) {
        return new Totals(
                nowNanos,
                sum(cameras, counters -> counters.received.get()),
                sum(cameras, counters -> counters.decoded.get()),
                sum(cameras, counters -> counters.presented.get()),
                sum(
                        cameras,
                        counters -> Arrays.stream(Drop.values())
                                .mapToLong(counters::dropped)
                                .sum()),
                metrics.downloads(),
                Arrays.stream(Stage.values())
                        .map(metrics::stage)
                        .map(Timer::takeSnapshot)
                        .toList(),
                metrics.latency().takeSnapshot());
    }

    private static long sum(List<RunningCamera> cameras, ToLongFunction<CameraCounters> total) {
        return cameras.stream().map(RunningCamera::counters).mapToLong(total).sum();
    }

    private static double meanMillis(HistogramSnapshot from, HistogramSnapshot to) {
        double millis = to.total(TimeUnit.MILLISECONDS) - from.total(TimeUnit.MILLISECONDS);
        return millis / (double) Math.max(1, to.count() - from.count());
    }

    /** A histogram knows only which bucket a quantile is in. */
    private static String bound(HistogramSnapshot from, HistogramSnapshot to, double quantile) {
        long count = to.count() - from.count();
        if (count == 0) {
            return "-";
        }
        CountAtBucket[] buckets = to.histogramCounts();
        String edge = "";
        for (int i = 0; i < buckets.length && Double.isFinite(buckets[i].bucket()); i++) {
            edge = BigDecimal.valueOf(buckets[i].bucket(TimeUnit.MILLISECONDS))
                    .stripTrailingZeros()
                    .toPlainString();
            if (buckets[i].count() - from.histogramCounts()[i].count() >= quantile * (double) count) {
                return "<" + edge;
            }
        }
        return ">" + edge;
    }
}
