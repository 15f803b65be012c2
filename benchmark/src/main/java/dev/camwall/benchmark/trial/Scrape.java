package dev.camwall.benchmark.trial;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One reading of camwall's metrics, by series. */
record Scrape(Map<String, Double> series) {

    static Scrape parse(String text) {
        return new Scrape(text.lines()
                .filter(line -> line.startsWith("camwall_"))
                .map(line -> line.split(" (?=\\S+$)"))
                .collect(Collectors.toMap(pair -> pair[0], pair -> Double.valueOf(pair[1]))));
    }

    Scrape since(Scrape earlier) {
        return new Scrape(series.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, now -> now.getValue() - earlier.series.getOrDefault(now.getKey(), 0.0))));
    }

    /** Of the series whose name and labels hold this text. */
    double[] values(String part) {
        return series.entrySet().stream()
                .filter(each -> each.getKey().contains(part))
                .mapToDouble(Map.Entry::getValue)
                .toArray();
    }

    /** The upper edge of the first bucket that holds this share of the pictures. */
    double latencyMillis(double share) {
        return quantileMillis("camwall_latency_seconds", share);
    }

    /** Fetches it. */
    static Scrape of(String site) {
        return parse(Http.get(site + "/metrics"));
    }

    double meanMillis(String histogram) {
        return meanMillis(histogram, "");
    }

    /** The mean. */
    double stageMillis(String stage) {
        return meanMillis("camwall_stage_seconds", "{stage=\"" + stage + "\"}");
    }

    private double meanMillis(String histogram, String labels) {
        return 1e3
                * series.getOrDefault(histogram + "_sum" + labels, Double.NaN)
                / series.getOrDefault(histogram + "_count" + labels, 0.0);
    }

    double quantileMillis(String histogram, double share) {
        Pattern edge = Pattern.compile(histogram + "_bucket\\{le=\"([0-9.]+)\"}");
        double rank = Math.max(1, share * series.getOrDefault(histogram + "_count", 0.0));
        return series.entrySet().stream()
                .filter(each -> each.getValue() >= rank)
                .map(each -> edge.matcher(each.getKey()))
                .filter(Matcher::matches)
                .mapToDouble(bucket -> 1e3 * Double.parseDouble(bucket.group(1)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
