package dev.camwall.client.soak;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One reading of the wall's metrics, by series. */
record Scrape(Map<String, Double> series) {
    private static final Pattern BUCKET = Pattern.compile("camwall_latency_seconds_bucket\\{le=\"([0-9.]+)\"}");

    static Scrape parse(String text) {
        Map<String, Double> series = new HashMap<>();
        text.lines().filter(line -> line.startsWith("camwall_")).forEach(line -> {
            int space = line.lastIndexOf(' ');
            series.put(line.substring(0, space), Double.valueOf(line.substring(space + 1)));
        });
        return new Scrape(series);
    }

    /** What the counters have gained. */
    Scrape since(Scrape earlier) {
        Map<String, Double> gains = new HashMap<>(series);
        gains.replaceAll((name, value) -> value - earlier.series.getOrDefault(name, 0.0));
        return new Scrape(gains);
    }

    double value(String name) {
        return Objects.requireNonNull(series.get(name), name);
    }

    double frames() {
        return value("camwall_latency_seconds_count");
    }

    double meanMillis() {
        return 1000 * value("camwall_latency_seconds_sum") / frames();
    }

    double stageMillis(String stage) {
        String label = "{stage=\"" + stage + "\"}";
        return 1000 * value("camwall_stage_seconds_sum" + label) / value("camwall_stage_seconds_count" + label);
    }

    /** Over all its labels. */
    double sum(String name) {
        return series.entrySet().stream()
                .filter(each -> each.getKey().startsWith(name + "{"))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    /** Interpolated within its bucket, and infinite beyond the last. */
    double p99Millis() {
        SortedMap<Double, Double> buckets = new TreeMap<>();
        series.forEach((name, count) -> {
            Matcher bucket = BUCKET.matcher(name);
            if (bucket.matches()) {
                buckets.put(1000 * Double.parseDouble(bucket.group(1)), count);
            }
        });
        double rank = 0.99 * frames();
        Map.Entry<Double, Double> below = Map.entry(0.0, 0.0);
        for (Map.Entry<Double, Double> bucket : buckets.entrySet()) {
            if (bucket.getValue() >= rank) {
                double share = (rank - below.getValue()) / (bucket.getValue() - below.getValue());
                return below.getKey() + share * (bucket.getKey() - below.getKey());
            }
            below = bucket;
        }
        return Double.POSITIVE_INFINITY;
    }
}
