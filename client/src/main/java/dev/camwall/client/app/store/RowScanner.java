package dev.camwall.client.app.store;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.media.archive.Span;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** Passes over all rows of a span without holding them, in the finder's transaction. Search thread. */
record RowScanner(Sql sql, UnwrittenRows unwritten) {
    /** Carries a failure out of {@link Journal.Brief#whole}. */
    private static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1;

        final SQLException failure;

        Unreadable(SQLException failure) {
            super(failure);
            this.failure = failure;
        }
    }

    /** Nearly all come newest first, so that a reader who keeps the latest reads few rows whole. */
    void scan(Span span, Consumer<Journal.Brief> reader) throws SQLException {
        long from = span.start().toEpochMilli();
        long earliest = from - Database.BRIEF_MILLIS;
        String where = " WHERE started < " + span.end().toEpochMilli() + " AND (coalesce(ended, last) >= " + from
                + " OR outcome = 'open')";
        String written = where + RowFinder.STILL_AS_WRITTEN;
        String earlier = written + " AND started < " + earliest;
        List<String> parts = List.of(
                "unwritten" + where,
                unwritten.written("by_start") + written + " AND started >= " + earliest,
                unwritten.written("lasting") + earlier + " AND " + Database.LASTING,
                // One whose end nobody saw may have lasted long, and is not in that index.
                unwritten.written("by_outcome") + earlier + " AND outcome = 'unknown' AND ended IS NULL");
        try {
            for (String part : parts) {
                sql.forEach(
                        "SELECT *, coalesce(ended, last), note <> '' FROM " + part + " ORDER BY started DESC",
                        row -> reader.accept(briefOf(row)));
            }
        } catch (Unreadable carried) {
            throw carried.failure;
        }
    }

    private static Journal.Brief briefOf(ResultSet row) throws SQLException {
        return new Journal.Brief(
                EventTable.kindOf(row),
                EventTable.outcomeOf(row),
                Instant.ofEpochMilli(row.getLong(3)),
                Instant.ofEpochMilli(row.getLong(18)),
                row.getString(5),
                row.getString(12),
                row.getInt(19) != 0,
                () -> wholeOf(row));
    }

    private static Event wholeOf(ResultSet row) {
        try {
            return EventTable.read(row);
        } catch (SQLException failed) {
            throw new Unreadable(failed);
        }
    }

    /** Rows that outlast {@code history.keep} say nothing of how far back the others reach. */
    List<Instant> beginnings() throws SQLException {
        String oldest = " WHERE outcome NOT IN ('saved', 'partial') AND NOT (" + EventTable.UNREAD
                + ") ORDER BY started LIMIT 1)";
        return sql.list(
                "SELECT * FROM (SELECT started FROM events INDEXED BY by_start" + oldest
                        + " UNION ALL SELECT * FROM (SELECT started FROM unwritten" + oldest + " ORDER BY 1",
                row -> Instant.ofEpochMilli(row.getLong(1)));
    }
}
