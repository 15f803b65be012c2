package dev.camwall.client.ui.status;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.report.Report;
import dev.camwall.client.ui.kit.RowWords;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.yaml.Names;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A report in a guard's words: its totals, and its rows with the latest first. {@code choose} takes a note, or a row that has a video. */
record ReportEntries(Report report, Words words, ZonedDateTime now, Consumer<Report.Line> choose) {
    private static final List<Report.Topic> TOPICS = List.of(
            Report.Topic.NOTES,
            Report.Topic.MISSED,
            Report.Topic.ALARMS,
            Report.Topic.OUTAGES,
            Report.Topic.TAMPERING,
            Report.Topic.WALL,
            Report.Topic.EVIDENCE);

    /** Short phrases, each of one figure. Alarms and outages are named even if there were none. */
    List<String> totals() {
        Report.Totals totals = report.totals();
        List<String> phrases = new ArrayList<>();
        phrases.add(Concern.ALARMS.words(totals.alarms(), words));
        if (totals.missed() > 0) {
            phrases.add(Concern.MISSED.words(totals.missed(), words));
        }
        phrases.add(words.get("desk.total.outages", "count", totals.outages()));
        if (totals.tampering() > 0) {
            phrases.add(Concern.TAMPERED.words(totals.tampering(), words));
        }
        if (totals.files() > 0) {
            phrases.add(words.get("desk.total.files", "count", totals.files()));
        }
        if (totals.gaps() > 0) {
            phrases.add(words.get("desk.total.unwatched", "length", lengthOf(totals.gapSeconds())));
        }
        return phrases;
    }

    List<Entry> entries() {
        List<Report.Section> sections = TOPICS.stream()
                .map(topic -> Objects.requireNonNull(report.sections().get(topic.id())))
                .toList();
        List<Entry> entries = sections.stream()
                .flatMap(section -> section.rows().stream())
                .distinct()
                .sorted(Comparator.comparing(Report.Line::start)
                        .thenComparing(Report.Line::id)
                        .reversed())
                .map(this::entryOf)
                .collect(Collectors.toCollection(ArrayList::new));
        if (sections.stream()
                .anyMatch(section -> section.total() > section.rows().size())) {
            entries.add(0, new Entry("more", words.get("desk.row.more"), "", false, null));
        }
        Instant begins = report.historyBegins();
        // What came before the history must not pass for a quiet night.
        if (begins != null && begins.isAfter(report.from())) {
            entries.add(new Entry("begins", words.get("desk.row.begins", "time", timeOf(begins)), "", false, null));
        }
        return entries;
    }

    private Entry entryOf(Report.Line row) {
        String key = "row " + row.id();
        if (row.kind() == Event.Kind.HANDOVER) {
            return new Entry(key, row.note(), noteHead(row, words, now), false, () -> choose.accept(row));
        }
        String text = words.translate(Names.oneLine(row.text()));
        String detail = timeOf(row.start()) + "  ·  " + outcomeOf(row)
                + (row.note().isEmpty() ? "" : "  ·  " + words.translate(Names.oneLine(row.note())));
        boolean warns = Set.of(Event.Outcome.OPEN, Event.Outcome.MISSED, Event.Outcome.FAILED, Event.Outcome.PARTIAL)
                .contains(row.outcome());
        return row.camera().isEmpty()
                ? new Entry(key, text, detail, true, null)
                : new Entry(key, row.camera() + ": " + text, detail, warns, () -> choose.accept(row));
    }

    static String noteHead(Report.Line note, Words words, ZonedDateTime now) {
        return noteHead(note.by().equals(note.via()) ? "" : note.by(), note.start(), words, now);
    }

    /** The author is empty if nobody was signed in. */
    static String noteHead(String author, Instant written, Words words, ZonedDateTime now) {
        String time = words.when(written.atZone(now.getZone()), now);
        return author.isEmpty()
                ? words.get("desk.note.unsigned", "time", time)
                : words.get("desk.note.signed", "name", author, "time", time);
    }

    private String outcomeOf(Report.Line row) {
        String length = lengthOf(row.seconds());
        boolean isFile = row.kind() == Event.Kind.CLIP || row.kind() == Event.Kind.SNAPSHOT;
        return switch (row.outcome()) {
            case ACKNOWLEDGED, SNOOZED ->
                words.get("desk.row.answered", "name", RowWords.way(words, row.by()), "length", length);
            case MISSED -> words.get("desk.row.missed");
            case OPEN -> words.get(isFile ? "desk.row.saving" : "desk.row.open", "length", length);
            case SAVED -> words.get("desk.row.saved");
            case PARTIAL -> words.get("desk.row.partial");
            case FAILED -> words.get("desk.row.failed");
            case DELETED -> words.get("desk.row.deleted");
            case UNKNOWN -> words.get("desk.row.unknown");
            default -> words.get("desk.row.lasted", "length", length);
        };
    }

    private String timeOf(Instant instant) {
        return words.when(instant.atZone(now.getZone()), now);
    }

    private String lengthOf(double seconds) {
        return words.duration(Duration.ofSeconds(Math.round(seconds)));
    }
}
