package dev.camwall.benchmark.activity;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * How a detector did on one scene, for either activity or tampering.
 *
 * @param delays in seconds, one for each event that it found
 * @param inTime the events that it found within their target
 * @param falseStarts the second at which each false mark began
 * @param calmSeconds the time in which it was judging, and a mark would have been false
 */
record Tally(int events, List<Double> delays, int inTime, List<Double> falseStarts, double calmSeconds) {
    boolean isRight() {
        return inTime == events && falseStarts.isEmpty();
    }

    String describe() {
        return (events == 0 ? "none due" : delays.size() + " of " + events)
                + (delays.isEmpty() ? "" : " after " + seconds(delays))
                + (falseStarts.isEmpty() ? "" : ", false at " + seconds(falseStarts));
    }

    private static String seconds(List<Double> values) {
        return values.stream()
                .map(value -> String.format(Locale.ROOT, "%.1f", value))
                .collect(Collectors.joining(" and ", "", " s"));
    }
}
