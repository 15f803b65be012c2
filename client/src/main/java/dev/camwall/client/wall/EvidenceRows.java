package dev.camwall.client.wall;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.client.replay.evidence.Evidence;
import dev.camwall.client.replay.evidence.SavedClip;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The history's rows for clips and snapshots. Each is open from the request on, so that a kill leaves a trace. Any thread. */
record EvidenceRows(History history, CalendarClock calendar) {
    /** The alarm is 0 for a file that somebody asked for. */
    long begin(Event.Kind kind, String camera, String by, long alarm, String note) {
        return history.begin(kind, calendar.now().toInstant(), camera, "being saved", row -> {
                    row.by = by;
                    row.alarm = alarm;
                    row.note = note;
                })
                .id();
    }

    /** Each file gets a row, and so does a problem. {@code missing} says what the files lack, or is empty. A person's note goes before that. */
    Evidence.Receipt end(long id, Evidence.Receipt receipt, String missing) {
        Event asked = history.openRow(id);
        List<Consumer<Event.Draft>> results = new ArrayList<>();
        receipt.files()
                .forEach(file -> results.add(row -> {
                    row.text = file.getFileName().toString();
                    row.file = file.toAbsolutePath().toString();
                    row.outcome = missing.isEmpty() ? Event.Outcome.SAVED : Event.Outcome.PARTIAL;
                    row.note = asked.note().isEmpty() ? missing : asked.note();
                    row.source = Optional.ofNullable(receipt.taken().get(file))
                            .map(SavedClip::sourceOf)
                            .orElse("");
                }));
        Optional.ofNullable(receipt.problem())
                .ifPresent(problem -> results.add(row -> {
                    row.text = problem;
                    row.outcome = Event.Outcome.FAILED;
                }));
        Consumer<Event.Draft> common = row -> {
            row.end = calendar.now().toInstant();
            row.by = asked.by();
            row.alarm = asked.alarm();
        };
        history.put(asked.with(common.andThen(results.get(0))));
        results.stream()
                .skip(1)
                .forEach(more -> history.begin(asked.kind(), asked.start(), asked.camera(), "", common.andThen(more)));
        return receipt;
    }

    /** A failure becomes the receipt's problem, so that no row stays open. */
    static Evidence.Receipt receiptOf(Throwable failure) {
        return new Evidence.Receipt(
                List.of(), Refusal.behind(failure).map(Refusal::getMessage).orElse("internal error"));
    }
}
