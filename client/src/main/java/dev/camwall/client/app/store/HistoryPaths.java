package dev.camwall.client.app.store;

import dev.camwall.client.journal.PrivateFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Where a wall's history is, and the files beside it.
 *
 * @param format1 where a release that wrote JSON kept it, which may be the same place
 * @param stem begins the names of the files that stay when the wall gets another name
 */
public record HistoryPaths(Path database, Path format1, Path stem) {
    /** For {@code history.file}. */
    public static HistoryPaths named(Path file) {
        return new HistoryPaths(file, file, file);
    }

    /** One for each configuration and wall name, in the user's folder for such files. */
    public static HistoryPaths usual(Path configuration, String wall) {
        String home = System.getenv().getOrDefault("XDG_STATE_HOME", "");
        Path state = home.isEmpty() ? Path.of(System.getProperty("user.home"), ".local", "state") : Path.of(home);
        Path folder = state.resolve("camwall");
        String name = nameOf(configuration, wall);
        return new HistoryPaths(
                folder.resolve(name + ".db"),
                folder.resolve(name + ".json"),
                folder.resolve(nameOf(configuration, "")));
    }

    private static String nameOf(Path configuration, String wall) {
        return UUID.nameUUIDFromBytes(
                        (configuration.toAbsolutePath().normalize() + "\n" + wall).getBytes(StandardCharsets.UTF_8))
                .toString()
                .substring(0, 13);
    }

    /** The folder for earlier versions of the wall's file. */
    public Path versions() {
        return PrivateFiles.beside(stem, ".versions");
    }

    /** The file for who is signed in on the page. Two walls may share a configuration, and a cookie is for one port. */
    public Path sessions(int port) {
        return PrivateFiles.beside(stem, "." + port + ".sessions");
    }

    /** The file for the key and the certificate of {@code http.self_signed}. */
    public Path certificate() {
        return PrivateFiles.beside(stem, ".p12");
    }

    /** Under the name that every release knows, so that each keeps the others out. */
    Path lock() {
        return PrivateFiles.beside(format1, ".lock");
    }

    Path beside(String ending) {
        return PrivateFiles.beside(database, ending);
    }
}
