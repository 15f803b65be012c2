package dev.camwall.client.journal.report;

import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.media.base.Named;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What happened between two instants. Its JSON is part of the supported interface. The totals count every row, also where a
 * section lists only the latest.
 *
 * @param historyBegins its oldest row, or null if it has none. What came earlier is unknown, and counts as nothing.
 * @param people who answered alarms, the busiest first
 * @param cameras that had an alarm, an outage or tampering, the longest down first
 * @param sections by the ID of their {@link Topic}
 */
public record Report(
        Instant from,
        Instant to,
        @Nullable Instant historyBegins,
        Totals totals,
        List<Person> people,
        List<CameraTotals> cameras,
        Map<String, Section> sections) {

    /** The sections, in their order. */
    public enum Topic implements Named {
        SHIFTS,
        MISSED,
        NOTES,
        ALARMS,
        OUTAGES,
        TAMPERING,
        /** Its gaps and its troubles. */
        WALL,
        EVIDENCE,
        ACTS
    }

    /**
     * An alarm counts in the span in which it was raised, so the reports of two shifts share none.
     *
     * @param carriedOver alarms from earlier that were still open at the span's start
     * @param ignored triggers that raised no alarm
     * @param outageSeconds of all cameras together, within the span
     * @param gapSeconds in which the wall watched nothing
     * @param unsignedSeconds in which nobody was signed in at the wall
     * @param files clips and snapshots that were saved
     */
    public record Totals(
            int alarms,
            int answered,
            int missed,
            int open,
            int carriedOver,
            long ignored,
            @Nullable Double medianAnswerSeconds,
            @Nullable Double worstAnswerSeconds,
            int outages,
            double outageSeconds,
            int tampering,
            int gaps,
            double gapSeconds,
            double unsignedSeconds,
            int files,
            int failedFiles) {}

    /** For answers without a name, the name is their way, such as "screen 1". */
    public record Person(
            String name,
            int answered,
            @Nullable Double medianAnswerSeconds,
            @Nullable Double worstAnswerSeconds) {}

    /** Counted as the {@link Totals} are. */
    public record CameraTotals(String name, int alarms, int missed, int outages, double outageSeconds, int tampering) {}

    /** It has the latest of its {@code total} rows, the oldest first. */
    public record Section(int total, List<Line> rows) {}

    /**
     * One row of the history.
     *
     * @param seconds its whole length, which for an answered alarm is the time to answer. With no end, how long it is known
     *     to have lasted.
     */
    public record Line(
            long id,
            Event.Kind kind,
            Instant start,
            @Nullable Instant end,
            double seconds,
            String camera,
            String text,
            Event.Outcome outcome,
            int count,
            int priority,
            String by,
            String via,
            String note) {
        static Line of(Event row, Duration length) {
            Actor actor = Actor.of(row.by());
            return new Line(
                    row.id(),
                    row.kind(),
                    row.start(),
                    row.end(),
                    secondsOf(length.toMillis()),
                    row.camera(),
                    row.text(),
                    row.outcome(),
                    row.count(),
                    row.priority(),
                    actor.who(),
                    actor.way(),
                    row.note());
        }
    }

    static double secondsOf(long millis) {
        return (double) millis / 1000;
    }
}
