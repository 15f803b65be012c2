package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Guard;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The notes that guards leave for the next. An unread one is an open row of the history, and so outlasts a restart. Wall thread. */
final class HandOvers {
    static final int MOST_UNREAD = 10;

    private final History history;
    private final Shifts shifts;
    private final CalendarClock calendar;
    private final List<Long> unread = new ArrayList<>();

    HandOvers(History history, Shifts shifts, CalendarClock calendar) {
        this.history = history;
        this.shifts = shifts;
        this.calendar = calendar;
        history.openRows().stream()
                .filter(row -> row.kind() == Event.Kind.HANDOVER)
                .forEach(row -> unread.add(row.id()));
    }

    /** The oldest first. */
    List<Event> unread() {
        return unread.stream().map(history::openRow).toList();
    }

    /** Throws a {@link Refusal}, and then has changed nothing. */
    void leave(Command.HandOver command, Sender sender) {
        String note = Names.oneLine(command.note()).strip();
        Guard guard = shifts.guard();
        if (command.shift() != (guard == null ? 0 : guard.shift())) {
            throw Refusal.impossible("that shift has already ended");
        }
        if (!note.isEmpty() && unread.size() >= MOST_UNREAD) {
            throw Refusal.impossible("too many notes are unread; mark some as read first");
        }
        // The report of a shift stops short of the instant at which it ended.
        Instant at = calendar.now().toInstant().minusMillis(1);
        Event row = history.begin(Event.Kind.HANDOVER, at, "", "Handed over", draft -> {
            draft.by = sender.words();
            draft.note = note;
            if (note.isEmpty()) {
                draft.end = at;
                draft.outcome = Event.Outcome.DONE;
            }
        });
        if (!note.isEmpty()) {
            unread.add(row.id());
        }
        if (guard != null) {
            shifts.signOut(guard.shift());
        }
    }

    /** The row keeps its writer in {@code by}, and names the reader in its text. */
    void read(long id, Sender sender) {
        if (!unread.remove((Long) id)) {
            throw Refusal.impossible("that note has already been read");
        }
        history.put(history.openRow(id)
                .ended(calendar.now().toInstant(), Event.Outcome.DONE)
                .with(row -> row.text =
                        "Handed over; read by " + Actor.of(sender.words()).who()));
    }
}
