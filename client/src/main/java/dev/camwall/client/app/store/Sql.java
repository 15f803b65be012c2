package dev.camwall.client.app.store;

import dev.camwall.client.replay.evidence.FileErrors;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** One connection to SQLite, for one thread at a time. */
final class Sql implements AutoCloseable {
    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    interface Visitor {
        void visit(ResultSet row) throws SQLException;
    }

    interface Work {
        void run() throws SQLException;
    }

    private static final int BUSY_MILLIS = 2000;

    final Connection connection;

    Sql(String uri) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        // Otherwise rows could spill into the shared temporary folder.
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        connection = config.createConnection("jdbc:sqlite:" + uri);
    }

    /** As a URI, since the driver gives a question mark in a plain path a meaning. */
    static String uriOf(Path file) {
        // SQLite takes no host, so a Windows share becomes a path that starts with two slashes.
        return file.toUri().toASCIIString().replaceFirst("^file://(?!/)", "file:////");
    }

    static boolean isDamage(SQLException failed) {
        return failed.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                || failed.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    /** SQLite reports a quota, or no room for its shared memory, as an I/O error. */
    static boolean mayBeFullDisk(SQLException failed) {
        return failed.getErrorCode() == SQLiteErrorCode.SQLITE_FULL.code
                || failed.getErrorCode() == SQLiteErrorCode.SQLITE_IOERR.code;
    }

    static String reason(Exception failed) {
        if (failed instanceof SQLiteException sqlite) {
            return sqlite.getResultCode() == SQLiteErrorCode.SQLITE_FULL
                    ? "No space left on device"
                    : sqlite.getResultCode().message;
        }
        return FileErrors.reason(failed);
    }

    void run(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, Arrays.asList(values)).execute();
        }
    }

    <T> void runForEach(String sql, Collection<T> items, Function<T, List<?>> values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (T item : items) {
                bind(statement, values.apply(item)).executeUpdate();
            }
        }
    }

    <T> List<T> list(String sql, Reader<T> reader, Object... values) throws SQLException {
        List<T> all = new ArrayList<>();
        forEach(sql, row -> all.add(reader.read(row)), values);
        return all;
    }

    void forEach(String sql, Visitor visitor, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet rows = bind(statement, Arrays.asList(values)).executeQuery()) {
            while (rows.next()) {
                visitor.visit(rows);
            }
        }
    }

    /** 0 if there is no row. */
    long number(String sql, Object... values) throws SQLException {
        return list(sql, row -> row.getLong(1), values).stream().findFirst().orElse(0L);
    }

    private static PreparedStatement bind(PreparedStatement statement, List<?> values) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            statement.setObject(i + 1, values.get(i));
        }
        return statement;
    }

    void transaction(Work work) throws SQLException {
        run("BEGIN");
        try {
            work.run();
            run("COMMIT");
        } catch (SQLException | RuntimeException | Error failed) {
            try {
                run("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                // After a full disk or an I/O error, SQLite may have done so itself.
                failed.addSuppressed(alreadyRolledBack);
            }
            throw failed;
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
