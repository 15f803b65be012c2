package dev.camwall.client.soak;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;

/** Holds a finished run to the promises. {@code absences} describes each time that a camera failed to come back. */
record Judgement(
        int minutes,
        List<Checkpoint> checkpoints,
        List<String> absences,
        List<String> failedTasks,
        String log,
        int exitStatus) {
    private static final Pattern TROUBLE = Pattern.compile("\\bERROR\\b|^\\s+at \\S+\\(|^Exception in thread");

    record Verdict(String promise, boolean kept, String evidence) {
        String line() {
            return (kept ? "PASS  " : "FAIL  ") + promise + ": " + evidence;
        }
    }

    List<Verdict> verdicts() {
        int faults = checkpoints.get(checkpoints.size() - 1).faults();
        long drafts = checkpoints.stream().mapToLong(Checkpoint::drafts).max().orElseThrow();
        List<String> leaks = log.lines().filter(line -> line.contains("LEAK")).toList();
        List<String> errors = log.lines().filter(TROUBLE.asPredicate()).toList();
        return List.of(
                new Verdict(
                        "Faults came at 1,000 or more in 30 minutes",
                        faults * 30L >= minutes * 1000L,
                        faults + " in " + minutes),
                endsBelow(
                        "Resident memory grew under 5%",
                        at -> (double) at.usage().residentBytes() / 1e6, 1.05, 0),
                endsBelow("The heap grew under 10% + 1 MB", at -> (double) at.heapBytes() / 1e6, 1.1, 1),
                neverRises("Threads never rose", at -> at.usage().threads()),
                neverRises("Sockets never rose", at -> at.usage().sockets()),
                neverRises("File descriptors never rose", at -> at.usage().files()),
                // The pool keeps as many buffers as the last seconds have needed at once.
                risesAtMost(
                        "Shared-memory segments rose by one a tile at most",
                        at -> at.usage().segments(),
                        Site.TILES),
                new Verdict("No unfinished evidence was left", drafts == 0, drafts + " files at most"),
                neverRises("Texture bytes never rose", Checkpoint::textureBytes),
                endsBelow("Mean latency grew under 20% + 1 ms", Checkpoint::meanMillis, 1.2, 1),
                endsBelow("p99 latency grew under 50% + 5 ms", Checkpoint::p99Millis, 1.5, 5),
                frameRateHolds(),
                none("Netty logged no leak", leaks),
                none("The log has no error or stack trace", errors),
                none("Every camera came back after every fault", absences),
                none("All that the staff did had the right result", failedTasks),
                new Verdict("The wall exited with 0", exitStatus == 0, "status " + exitStatus));
    }

    private Verdict endsBelow(String promise, ToDoubleFunction<Checkpoint> figure, double factor, double slack) {
        double first = figure.applyAsDouble(checkpoints.get(0));
        double last = figure.applyAsDouble(checkpoints.get(checkpoints.size() - 1));
        return new Verdict(promise, last < first * factor + slack, change(first, last));
    }

    private Verdict frameRateHolds() {
        double first = checkpoints.get(0).fps();
        double last = checkpoints.get(checkpoints.size() - 1).fps();
        return new Verdict("Frame rate fell under 5%", last > first * 0.95, change(first, last));
    }

    private Verdict neverRises(String promise, ToLongFunction<Checkpoint> figure) {
        return risesAtMost(promise, figure, 0);
    }

    private Verdict risesAtMost(String promise, ToLongFunction<Checkpoint> figure, long slack) {
        long first = figure.applyAsLong(checkpoints.get(0));
        long most = checkpoints.stream().mapToLong(figure).max().orElseThrow();
        return new Verdict(promise, most <= first + slack, first + " at first, " + most + " at most");
    }

    private static Verdict none(String promise, List<String> found) {
        return new Verdict(
                promise,
                found.isEmpty(),
                found.isEmpty() ? "no exceptions" : found.size() + " against, first: " + found.get(0));
    }

    private static String change(double first, double last) {
        return String.format(Locale.ROOT, "%.1f to %.1f (%+.1f%%)", first, last, 100 * (last / first - 1));
    }
}
