package dev.camwall.client.app.store;

import dev.camwall.client.journal.Event;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Deletes old rows and activity, a few at a time so that writing goes on. Store thread. */
final class Pruner {
    static final int MOST_IN_MEMORY = 10_000;
    static final int MOST_PICTURES = 10_000;
    static final int MOST_PICTURES_IN_MEMORY = 500;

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
        sql.transaction(() -> {
            sql.runForEach("DELETE FROM events WHERE id = ?", spent, row -> List.of(row.id()));
            sql.runForEach("DELETE FROM pictures WHERE event = ?", spent, row -> List.of(row.id()));
            sql.run("DELETE FROM activity WHERE hour < ?", ActivityHour.hourOf(limit.getEpochSecond()));
        });
        reached = old.size() < ROWS_AT_ONCE ? null : old.get(old.size() - 1);
        prunedTo = byCalendar;
    }

    /** A calendar that is set far ahead would erase everything. So its date counts only once rows have borne it out. */
    private Instant confirmed(Instant now) throws SQLException {
        Instant settled = now.minus(CALENDAR_GRACE);
        List<Instant> newest = sql.list(
                "SELECT started FROM events INDEXED BY by_start WHERE started < ? ORDER BY started DESC LIMIT 1",
                row -> Instant.ofEpochMilli(row.getLong(1)),
                settled.toEpochMilli());
        newest.addAll(sql.list(
                "SELECT hour FROM activity WHERE hour < ? ORDER BY hour DESC LIMIT 1",
                row -> Instant.ofEpochSecond(row.getLong(1) * ActivityHour.SECONDS),
                ActivityHour.hourOf(settled.getEpochSecond())));
        return newest.stream()
                .max(Comparator.naturalOrder())
                .map(time -> time.plus(CALENDAR_GRACE))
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

    /** Keeps the latest, so that a camera whose state keeps changing cannot fill the disk. */
    void capPictures(int most) throws SQLException {
        sql.run(
                "DELETE FROM pictures WHERE event <= (SELECT event FROM pictures ORDER BY event DESC LIMIT 1 OFFSET ?)",
                most);
    }
}
