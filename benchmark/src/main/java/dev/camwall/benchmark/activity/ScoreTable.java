package dev.camwall.benchmark.activity;

import java.util.List;
import java.util.Locale;

/** Sums of scores, as one table of Markdown for activity and one for tampering. */
public final class ScoreTable {
    private final StringBuilder activity =
            head("Activity by", "Hits", Score.ACTIVITY_SECONDS, "False marks", "False marks an hour");
    private final StringBuilder tampering =
            head("Tampering by", "Named rightly", Score.TAMPERING_SECONDS, "False reports", "False reports an hour");

    public void addActivity(String set, String detector, List<Score> scores) {
        activity.append(row(set, detector, scores.stream().map(Score::activity).toList()));
    }

    public void addTampering(String set, List<Score> scores) {
        tampering.append(
                row(set, "camwall", scores.stream().map(Score::tampering).toList()));
    }

    public String markdown() {
        return activity + "\n" + tampering;
    }

    private static StringBuilder head(String by, String found, int target, String wrong, String rate) {
        return new StringBuilder()
                .append("| Scenes | %s | Scenes right | %s | Within %d s | Delay, median and worst | %s | %s |"
                        .formatted(by, found, target, wrong, rate))
                .append('\n')
                .append("|---".repeat(8))
                .append("|\n");
    }

    private static String row(String set, String detector, List<Tally> tallies) {
        List<Double> delays = tallies.stream()
                .flatMap(each -> each.delays().stream())
                .sorted()
                .toList();
        int wrong = tallies.stream().mapToInt(each -> each.falseStarts().size()).sum();
        double calmMinutes = tallies.stream().mapToDouble(Tally::calmSeconds).sum() / 60;
        List<String> cells = List.of(
                set,
                detector,
                tallies.stream().filter(Tally::isRight).count() + " of " + tallies.size(),
                delays.size() + " of "
                        + tallies.stream().mapToInt(Tally::events).sum(),
                String.valueOf(tallies.stream().mapToInt(Tally::inTime).sum()),
                delays.isEmpty()
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                "%.1f, %.1f s",
                                delays.get(delays.size() / 2),
                                delays.get(delays.size() - 1)),
                String.format(Locale.ROOT, "%d in %.1f min", wrong, calmMinutes),
                calmMinutes == 0 ? "" : String.format(Locale.ROOT, "%.0f", 60 * wrong / calmMinutes));
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
