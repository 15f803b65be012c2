package dev.camwall.client.app.store;

import java.sql.SQLException;

/** Lays the backlog over the database, in tables that only the searching connection sees. Search thread. */
final class UnwrittenRows {
    private final Sql sql;
    private final EventTable unwritten;
    private boolean renamed;

    UnwrittenRows(Sql sql) throws SQLException {
        this.sql = sql;
        unwritten = new EventTable(sql, "unwritten");
        sql.run("CREATE TEMP TABLE unwritten (" + EventTable.COLUMNS + ")");
        sql.run("CREATE TEMP TABLE renames (was TEXT PRIMARY KEY, camera TEXT, search_camera TEXT)");
        sql.run("""
                CREATE TEMP VIEW renamed AS SELECT id, kind, started, ended, coalesce(r.camera, e.camera) AS camera, text,
                outcome, count, priority, source, last, by_whom, note, alarm, file,
                coalesce(r.search_camera, e.search_camera) AS search_camera, search_rest
                FROM events e LEFT JOIN renames r ON was = e.camera""");
    }

    /** In the search's transaction. The batch must be older than that, so that no row is in neither. */
    void load(Backlog.Batch batch) throws SQLException {
        long written = sql.number("SELECT serial FROM progress");
        renamed = !batch.renamesAfter(written).isEmpty();
        for (Backlog.Rename rename : batch.renamesAfter(written)) {
            sql.run("INSERT OR IGNORE INTO renames VALUES (?1, ?1, '')", rename.camera());
            new EventTable(sql, "renames").rename(rename);
        }
        unwritten.put(batch.rowsAfter(written));
        for (Backlog.Reading reading : batch.readingsAfter(written)) {
            sql.run(
                    "INSERT INTO unwritten SELECT * FROM renamed WHERE " + EventTable.UNREAD
                            + " AND id NOT IN (SELECT id FROM unwritten) ORDER BY ended, id LIMIT ?",
                    reading.count());
            unwritten.markRead(reading);
        }
    }

    /** The written rows, for a FROM. Left to choose, SQLite may take an index that makes it sort a million rows. */
    String written(String index) {
        return renamed ? "renamed" : index.isEmpty() ? "events" : "events INDEXED BY " + index;
    }

    void clear() throws SQLException {
        sql.run("DELETE FROM unwritten");
        sql.run("DELETE FROM renames");
    }
}
