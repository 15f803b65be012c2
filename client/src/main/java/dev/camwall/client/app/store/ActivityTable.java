package dev.camwall.client.app.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Collection;

/** The table of {@link ActivityHour}s. It is in the order of time, so writing and pruning each touch few pages. */
record ActivityTable(Sql sql) {
    static final String SCHEMA = """
            CREATE TABLE IF NOT EXISTS activity (hour INTEGER NOT NULL, camera TEXT NOT NULL, seconds BLOB NOT NULL,
            PRIMARY KEY (hour, camera)) WITHOUT ROWID""";

    /** Of {@code SELECT *}. */
    static ActivityHour read(ResultSet row) throws SQLException {
        return new ActivityHour(row.getLong(1), row.getString(2), BitSet.valueOf(row.getBytes(3)));
    }

    /** To what it has of these hours. */
    void add(Collection<ActivityHour> hours) throws SQLException {
        for (ActivityHour more : hours) {
            ActivityHour whole = sql
                    .list(
                            "SELECT * FROM activity WHERE hour = ? AND camera = ?",
                            ActivityTable::read,
                            more.hour(),
                            more.camera())
                    .stream()
                    .reduce(more, ActivityHour::plus);
            sql.run(
                    "INSERT OR REPLACE INTO activity VALUES (?, ?, ?)",
                    whole.hour(),
                    whole.camera(),
                    whole.seconds().toByteArray());
        }
    }

    void rename(Backlog.Rename rename) throws SQLException {
        sql.run("UPDATE OR REPLACE activity SET camera = ? WHERE camera = ?", rename.to(), rename.camera());
    }
}
