package dev.camwall.client.app.store;

import dev.camwall.client.journal.Event;
import dev.camwall.media.base.Named;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** A table of the history's rows. Times are in milliseconds since 1970. */
record EventTable(Sql sql, String name) {
    static final String COLUMNS = """
            id INTEGER PRIMARY KEY, kind TEXT NOT NULL, started INTEGER NOT NULL, ended INTEGER, camera TEXT NOT NULL,
            text TEXT NOT NULL, outcome TEXT NOT NULL, count INTEGER NOT NULL, priority INTEGER NOT NULL,
            source TEXT NOT NULL, last INTEGER NOT NULL, by_whom TEXT NOT NULL, note TEXT NOT NULL,
            alarm INTEGER NOT NULL, file TEXT NOT NULL, search_camera TEXT NOT NULL, search_rest TEXT NOT NULL""";

    static final String UNREAD = "outcome = 'missed' AND by_whom = ''";

    static final Map<String, Event.Kind> KINDS = byId(Event.Kind.values());
    static final Map<String, Event.Outcome> OUTCOMES = byId(Event.Outcome.values());

    private static <T extends Named> Map<String, T> byId(T[] all) {
        return Stream.of(all).collect(Collectors.toMap(Named::id, each -> each));
    }

    /** Of {@code SELECT *}. */
    static Event read(ResultSet row) throws SQLException {
        long ended = row.getLong(4);
        Instant end = row.wasNull() ? null : Instant.ofEpochMilli(ended);
        return new Event(
                row.getLong(1),
                kindOf(row),
                Instant.ofEpochMilli(row.getLong(3)),
                end,
                row.getString(5),
                row.getString(6),
                outcomeOf(row),
                row.getInt(8),
                row.getInt(9),
                row.getString(10),
                Instant.ofEpochMilli(row.getLong(11)),
                row.getString(12),
                row.getString(13),
                row.getLong(14),
                row.getString(15));
    }

    static Event.Kind kindOf(ResultSet row) throws SQLException {
        Event.Kind kind = KINDS.get(row.getString(2));
        if (kind == null) {
            throw new SQLiteException("a row is of no known kind", SQLiteErrorCode.SQLITE_CORRUPT);
        }
        return kind;
    }

    static Event.Outcome outcomeOf(ResultSet row) throws SQLException {
        return OUTCOMES.getOrDefault(row.getString(7), Event.Outcome.UNKNOWN);
    }

    void put(Collection<Event> rows) throws SQLException {
        sql.runForEach(
                "INSERT OR REPLACE INTO " + name + " VALUES (?" + ", ?".repeat(16) + ")", rows, EventTable::values);
    }

    private static List<?> values(Event row) {
        Instant end = row.end();
        return Arrays.<@Nullable Object>asList(
                row.id(),
                row.kind().id(),
                row.start().toEpochMilli(),
                end == null ? null : (Object) end.toEpochMilli(),
                row.camera(),
                row.text(),
                row.outcome().id(),
                row.count(),
                row.priority(),
                row.source(),
                row.last().toEpochMilli(),
                row.by(),
                row.note(),
                row.alarm(),
                row.file(),
                SearchText.ofCamera(row.camera()),
                SearchText.ofRest(row));
    }

    void rename(Backlog.Rename rename) throws SQLException {
        sql.run(
                "UPDATE " + name + " SET camera = ?, search_camera = ? WHERE camera = ?",
                rename.to(),
                SearchText.ofCamera(rename.to()),
                rename.camera());
    }

    /** The search text ends with the reader's name. */
    void markRead(Backlog.Reading reading) throws SQLException {
        sql.run(
                "UPDATE " + name + " SET by_whom = ?, search_rest = search_rest || ? WHERE id IN (SELECT id FROM "
                        + name + " WHERE " + UNREAD + " ORDER BY ended, id LIMIT ?)",
                reading.by(),
                SearchText.fold(reading.by()),
                reading.count());
    }
}
