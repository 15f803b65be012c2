package dev.camwall.client.app.store;

import dev.camwall.client.api.Json;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.SavedState;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The file's format, and the connection that writes it. The thread that opens it, and then the store's. */
final class Database implements AutoCloseable {
    /** Format 1 was JSON. */
    static final int VERSION = 2;

    /** A row that is not {@link #LASTING} has ended this soon after its start, so a search by time need look no further back. */
    static final long BRIEF_MILLIS = 600_000;

    static final String LASTING = "(outcome = 'open' OR ended - started > " + BRIEF_MILLIS + ")";

    /** "CAMW". */
    private static final int APPLICATION_ID = 0x43414D57;

    /** Each index holds the other filters' columns too, so a search reads only the rows that it returns. */
    private static final List<String> SCHEMA = List.of(
            "CREATE TABLE events (" + EventTable.COLUMNS + ")",
            "CREATE INDEX by_start ON events (started, id)",
            "CREATE INDEX by_camera ON events (camera, started, id, kind, outcome)",
            "CREATE INDEX by_kind ON events (kind, started, id)",
            "CREATE INDEX by_outcome ON events (outcome, started, id, kind)",
            "CREATE INDEX lasting ON events (started, id) WHERE " + LASTING,
            "CREATE INDEX unread ON events (outcome, by_whom, ended, id) WHERE " + EventTable.UNREAD,
            "CREATE TABLE progress (serial INTEGER NOT NULL, last_id INTEGER NOT NULL)",
            "INSERT INTO progress VALUES (0, 0)",
            "CREATE TABLE settings (id INTEGER PRIMARY KEY, json TEXT NOT NULL)",
            "PRAGMA application_id = " + APPLICATION_ID,
            "PRAGMA user_version = " + VERSION);

    final String uri;
    final Sql sql;
    /** What it held when it was opened. */
    final SavedState first;

    private final EventTable events;
    private final ActivityTable activity;
    private final TamperTables tampering;
    private Settings settings;
    private long serial;

    private Database(String uri, Sql sql) throws SQLException, IOException {
        this.uri = uri;
        this.sql = sql;
        events = new EventTable(sql, "events");
        activity = new ActivityTable(sql);
        tampering = new TamperTables(sql);
        boolean empty = sql.number("SELECT count(*) FROM sqlite_schema") == 0;
        if (!empty && sql.number("PRAGMA application_id") != APPLICATION_ID) {
            throw new IOException("it is another program's database");
        } else if (sql.number("PRAGMA user_version") > VERSION) {
            throw new IOException("a later camwall wrote it");
        }
        // With a write-ahead log, a search and a write do not wait for each other. FULL makes an answer outlast a power
        // cut.
        sql.run("PRAGMA journal_mode = WAL");
        sql.run("PRAGMA synchronous = FULL");
        sql.run("PRAGMA journal_size_limit = " + (8 << 20));
        sql.transaction(() -> {
            for (String statement : empty ? SCHEMA : List.<String>of()) {
                sql.run(statement);
            }
            sql.run(ActivityTable.SCHEMA);
            for (String statement : TamperTables.SCHEMA) {
                sql.run(statement);
            }
        });
        settings = sql.list("SELECT json FROM settings", Database::readSettings).stream()
                .findFirst()
                .orElse(Settings.NONE);
        serial = sql.number("SELECT serial FROM progress");
        first = new SavedState(
                sql.list(
                        "SELECT * FROM events INDEXED BY by_outcome WHERE outcome = 'open' ORDER BY id",
                        EventTable::read),
                sql.number("SELECT last_id FROM progress"),
                (int) sql.number("SELECT count(*) FROM events INDEXED BY unread WHERE " + EventTable.UNREAD),
                settings.alarms(),
                settings.views(),
                tampering.references());
    }

    /** It throws an {@link IOException} for a database that is not this release's to change. */
    static Database open(String uri) throws SQLException, IOException {
        Sql sql = new Sql(uri);
        try {
            return new Database(uri, sql);
        } catch (SQLException | IOException | RuntimeException unusable) {
            sql.close();
            throw unusable;
        }
    }

    /** With this name, the process's connections share it until the last closes. */
    static Database inMemory() throws SQLException, IOException {
        return open("file:/" + UUID.randomUUID() + "?vfs=memdb");
    }

    private static Settings readSettings(ResultSet row) throws SQLException {
        try {
            return Json.read(Json.parse(row.getBytes(1)).orElseGet(Json::object), Settings.class);
        } catch (IllegalArgumentException damaged) {
            throw new SQLiteException("the settings cannot be read", SQLiteErrorCode.SQLITE_CORRUPT);
        }
    }

    long serial() {
        return serial;
    }

    /** Whether there is nothing to write but activity, which can wait. */
    boolean isUpToDate(Backlog.Batch batch, Settings wanted) {
        return batch.serial() == serial && wanted.equals(settings);
    }

    /** All or nothing, like the next. */
    void write(Backlog.Batch batch, Settings wanted) throws SQLException {
        sql.transaction(() -> {
            for (Backlog.Rename rename : batch.renames()) {
                events.rename(rename);
                activity.rename(rename);
            }
            events.put(batch.rows());
            activity.add(batch.activity());
            tampering.putPictures(batch.pictures());
            tampering.putReferences(batch.references());
            for (Backlog.Reading reading : batch.readings()) {
                events.markRead(reading);
            }
            sql.run("UPDATE progress SET serial = ?, last_id = ?", batch.serial(), batch.lastId());
            writeSettings(wanted);
        });
        serial = batch.serial();
        settings = wanted;
    }

    /** Only what ends or reopens an alarm in the file, and with it the snoozes. The batch must still be written. */
    void writeAnswers(Backlog.Batch batch, Settings wanted) throws SQLException {
        Set<Long> open = new HashSet<>(sql.list(
                "SELECT id FROM events INDEXED BY by_outcome WHERE outcome = 'open' AND kind = 'alarm'",
                row -> row.getLong(1)));
        List<Event> answers = new ArrayList<>();
        for (Event row : batch.rows()) {
            boolean isOpen = row.outcome() == Event.Outcome.OPEN;
            if (row.kind() == Event.Kind.ALARM
                    && isOpen != open.contains(row.id())
                    && sql.number("SELECT count(*) FROM events WHERE id = ?", row.id()) > 0) {
                answers.add(row);
            }
        }
        if (!answers.isEmpty()) {
            sql.transaction(() -> {
                events.put(answers);
                sql.run("UPDATE progress SET last_id = ?", batch.lastId());
                writeSettings(wanted);
            });
            settings = wanted;
        }
    }

    private void writeSettings(Settings wanted) throws SQLException {
        if (!wanted.equals(settings)) {
            sql.run("INSERT OR REPLACE INTO settings VALUES (1, ?)", Json.write(wanted));
        }
    }

    @Override
    public void close() throws SQLException {
        sql.close();
    }
}
