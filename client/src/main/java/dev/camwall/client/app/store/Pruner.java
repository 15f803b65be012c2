package dev.camwall.client.app.store;

import dev.camwall.client.journal.Event;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Deletes old rows, a few at a time so that writing goes on. Store thread. */
final class Pruner {
    static final int MOST_IN_MEMORY = 10_000;

    private static final int ROWS_AT_ONCE = 1000;
    private static final Duration PAUSE = Duration.ofMinutes(10);
    private static final Duration CALENDAR_GRACE = Duration.ofDays(7);

    private final Sql sql;
    /** The calendar's limit at the last pass. */
    private Instant prunedTo = Instant.MIN;
    /** Where this pass has got to, as it leaves some rows behind. */
    private @Nullable Event reached;

    Pruner(Sql sql) {
        this.sql = sql;
    }

    /** Goes on with the rows that ended more than {@code keep} ago. */
    void step(Instant now, Duration keep) throws SQLException {
        Instant byCalendar = now.minus(keep);
        if (reached == null && Duration.between(prunedTo, byCalendar).abs().compareTo(PAUSE) < 0) {
            return;
        }
        Instant limit = confirmed(now).minus(keep);
        List<Event> old = sql.list(
                "SELECT * FROM events INDEXED BY by_start WHERE (started, id) > (?, ?) AND started < ? ORDER BY started, id LIMIT ?",
                EventTable::read,
                reached == null ? Long.MIN_VALUE : reached.start().toEpochMilli(),
                reached == null ? 0 : reached.id(),
                limit.toEpochMilli(),
                ROWS_AT_ONCE);
        List<Event> spent = old.stream().filter(row -> isSpent(row, limit)).toList();
        sql.transaction(() -> sql.runForEach("DELETE FROM events WHERE id = ?", spent, row -> List.of(row.id())));
        reached = old.size() < ROWS_AT_ONCE ? null : old.get(old.size() - 1);
        prunedTo = byCalendar;
    }

    /** A calendar that is set far ahead would erase everything. So its date counts only once rows have borne it out. */
    private Instant confirmed(Instant now) throws SQLException {
        return sql
                .list(
                        "SELECT * FROM events INDEXED BY by_start WHERE started < ? ORDER BY started DESC LIMIT 1",
                        EventTable::read,
                        now.minus(CALENDAR_GRACE).toEpochMilli())
                .stream()
                .map(newest -> newest.start().plus(CALENDAR_GRACE))
                .findFirst()
                .orElse(now);
    }

    private static boolean isSpent(Event row, Instant limit) {
        return Objects.requireNonNullElse(row.end(), row.last()).isBefore(limit)
                && switch (row.outcome()) {
                    case OPEN -> false;
                    case MISSED -> !row.by().isEmpty();
                    case SAVED, PARTIAL -> isGone(row.file());
                    default -> true;
                };
    }

    /** A file that cannot be looked for may still be there. */
    private static boolean isGone(String file) {
        try {
            return file.isEmpty() || Files.notExists(Path.of(file));
        } catch (InvalidPathException notInThisLocale) {
            return false;
        }
    }

    /** For a database in memory, where only an open row is safe from the limit. */
    void cap(long lastId) throws SQLException {
        sql.run("DELETE FROM events WHERE id <= ? AND outcome <> 'open'", lastId - MOST_IN_MEMORY);
    }
}
