package dev.camwall.client.journal.report;

import dev.camwall.client.journal.Journal;
import java.time.Duration;
import java.util.Comparator;
import java.util.Objects;
import java.util.PriorityQueue;

/** Counts a section's rows, and keeps the latest. Only a row that may be kept is read whole. */
final class LatestRows {
    private static final Comparator<Report.Line> OLDEST_FIRST =
            Comparator.comparing(Report.Line::start).thenComparingLong(Report.Line::id);

    private final PriorityQueue<Report.Line> kept = new PriorityQueue<>(OLDEST_FIRST);
    private final int most;
    private int total;

    LatestRows(int most) {
        this.most = most;
    }

    void add(Journal.Brief row, Duration length) {
        total++;
        if (kept.size() < most
                || row.start().isAfter(Objects.requireNonNull(kept.peek()).start())) {
            kept.add(Report.Line.of(row.whole().get(), length));
        }
        if (kept.size() > most) {
            kept.remove();
        }
    }

    Report.Section section() {
        return new Report.Section(total, kept.stream().sorted(OLDEST_FIRST).toList());
    }
}
