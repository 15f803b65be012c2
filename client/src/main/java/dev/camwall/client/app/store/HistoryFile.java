package dev.camwall.client.app.store;

import dev.camwall.client.journal.PrivateFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Opens the database, whatever lies in its place: nothing, format 1, or damage. The caller holds the lock. */
record HistoryFile(HistoryPaths paths, Path evidence) {
    private static final Logger LOG = LoggerFactory.getLogger(HistoryFile.class);
    private static final byte[] MAGIC = "SQLite format 3\0".getBytes(StandardCharsets.US_ASCII);
    private static final List<String> COMPANIONS = List.of("-wal", "-shm", "-journal");

    Reserve reserve() {
        return new Reserve(paths.beside(".reserve"));
    }

    Database open() throws IOException, SQLException {
        Path file = paths.database();
        if (hasContent(file) && isSqlite(file)) {
            try {
                return connect();
            } catch (SQLException failed) {
                if (!Sql.isDamage(failed)) {
                    throw failed;
                }
                setAside(file);
            }
        } else if (hasContent(file) || hasContent(paths.format1())) {
            Path old = hasContent(file) ? file : paths.format1();
            Optional<Format1> content = Format1.read(old);
            if (content.isPresent()) {
                migrate(content.get(), old);
            } else {
                setAside(old);
            }
        }
        PrivateFiles.create(file);
        return connect();
    }

    private static boolean hasContent(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not a plain file");
        }
        return Files.exists(file) && Files.size(file) > 0;
    }

    private static boolean isSqlite(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
        }
    }

    /** Even to be read, the database needs room for its shared memory. */
    private Database connect() throws IOException, SQLException {
        while (true) {
            try {
                Database database = checked(Database.open(Sql.uriOf(paths.database())));
                Stream.of("", "-wal", "-shm").map(paths::beside).forEach(PrivateFiles::restrict);
                return database;
            } catch (SQLException refused) {
                if (!Sql.mayBeFullDisk(refused) || !reserve().freePiece(0)) {
                    throw refused;
                }
            }
        }
    }

    /** Reading all of it takes seconds, so only a file that the last run found fault with is checked. */
    private Database checked(Database database) throws SQLException {
        try {
            if (paths.beside(".suspect").toFile().delete()
                    && !database.sql
                            .list("PRAGMA quick_check(1)", row -> row.getString(1))
                            .equals(List.of("ok"))) {
                throw new SQLiteException("the check failed", SQLiteErrorCode.SQLITE_CORRUPT);
            }
            return database;
        } catch (SQLException damaged) {
            database.close();
            throw damaged;
        }
    }

    /** Any thread. */
    void onFailure(SQLException failed) {
        try {
            if (Sql.isDamage(failed)) {
                PrivateFiles.create(paths.beside(".suspect"));
            }
        } catch (IOException unwritable) {
            LOG.debug("The history cannot be marked for a check", unwritable);
        }
    }

    /** Until the last step, which is atomic, the old file is the history. After a kill it all starts again. */
    private void migrate(Format1 content, Path old) throws IOException, SQLException {
        Path draft = paths.beside(".part");
        Files.deleteIfExists(draft);
        deleteCompanions(draft);
        try (Database database = Database.open(Sql.uriOf(PrivateFiles.create(draft)))) {
            database.write(content.rows(evidence), content.settings());
            // A close would not tell if the log could not be moved into the file.
            database.sql.run("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        PrivateFiles.restrict(old);
        Path backup = old.equals(paths.database()) ? backUp(old) : old;
        deleteCompanions(paths.database());
        Files.move(draft, paths.database(), StandardCopyOption.ATOMIC_MOVE);
        LOG.info(
                "The history is now in format {}, in {}. The old file is kept as {}",
                Database.VERSION,
                paths.database(),
                backup);
    }

    private static Path backUp(Path old) throws IOException {
        Path backup = PrivateFiles.beside(old, ".v1");
        if (Files.exists(backup) && Files.mismatch(backup, old) >= 0) {
            backup = PrivateFiles.beside(old, ".v1-" + System.currentTimeMillis());
        }
        Path draft = PrivateFiles.create(PrivateFiles.beside(old, ".v1.part"));
        Files.write(draft, Files.readAllBytes(old), StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
        return Files.move(draft, backup, StandardCopyOption.ATOMIC_MOVE);
    }

    /** SQLite would apply another database's log to the new one. */
    private static void deleteCompanions(Path database) throws IOException {
        for (String ending : COMPANIONS) {
            Files.deleteIfExists(PrivateFiles.beside(database, ending));
        }
    }

    private static void setAside(Path file) throws IOException {
        Path aside = PrivateFiles.beside(file, ".damaged-" + System.currentTimeMillis());
        for (String ending : COMPANIONS) {
            if (Files.exists(PrivateFiles.beside(file, ending))) {
                Files.move(PrivateFiles.beside(file, ending), PrivateFiles.beside(aside, ending));
            }
        }
        PrivateFiles.restrict(Files.move(file, aside));
        LOG.warn("The history cannot be read, and starts afresh. The old file is now {}", aside);
    }
}
