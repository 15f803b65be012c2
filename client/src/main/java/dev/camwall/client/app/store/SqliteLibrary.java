package dev.camwall.client.app.store;

import dev.camwall.client.journal.PrivateFiles;
import dev.camwall.client.replay.evidence.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library from a lasting copy. Left alone, the driver unpacks a new one into the shared temporary
 * folder at each start, and a killed wall leaves it there for ever.
 */
final class SqliteLibrary {
    private static final Logger LOG = LoggerFactory.getLogger(SqliteLibrary.class);
    private static final String FOLDER = "org.sqlite.lib.path";

    private SqliteLibrary() {}

    /** On the thread that loads all native libraries. */
    static synchronized void load() throws SQLException {
        String name = System.mapLibraryName("sqlitejdbc");
        URL library = SQLiteJDBCLoader.class.getResource("/org/sqlite/native/" + platform() + "/" + name);
        if (library != null && System.getProperty(FOLDER) == null) {
            try {
                // A package with its own Java has it unpacked.
                Path file = library.getProtocol().equals("file") ? Path.of(library.toURI()) : unpack(library, name);
                System.setProperty(FOLDER, PrivateFiles.folderOf(file).toString());
            } catch (IOException | URISyntaxException unwritable) {
                LOG.warn("SQLite's library cannot be unpacked into {}: {}", cache(), FileErrors.reason(unwritable));
            }
        }
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception missing) {
            throw new SQLException(missing.getMessage(), missing);
        }
    }

    /** The driver's own way to tell starts other programs. */
    private static String platform() {
        String system = System.getProperty("os.name").split(" ")[0];
        return system + "/" + System.getProperty("os.arch").replace("amd64", "x86_64");
    }

    /** The command line sets the property, to a folder that can run code. */
    private static Path cache() {
        Path usual = Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
                .map(Path::of)
                .filter(Path::isAbsolute)
                .orElse(Path.of(System.getProperty("user.home"), ".cache"));
        return Path.of(
                System.getProperty("org.sqlite.tmpdir", usual.resolve("camwall").toString()));
    }

    private static Path unpack(URL library, String name) throws IOException {
        Path file = cache().resolve(
                        "sqlite-jdbc-" + SQLiteJDBCLoader.getVersion() + "-" + System.getProperty("os.arch"))
                .resolve(name);
        if (!Files.exists(file)) {
            // Another wall may be starting too, and the power may fail.
            Path draft = Files.createTempFile(Files.createDirectories(PrivateFiles.folderOf(file)), name, null);
            try (InputStream in = library.openStream()) {
                Files.write(draft, in.readAllBytes(), StandardOpenOption.SYNC);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        }
        return file;
    }
}
