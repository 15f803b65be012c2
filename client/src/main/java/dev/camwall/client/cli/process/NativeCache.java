package dev.camwall.client.cli.process;

import dev.camwall.client.app.Failure;
import dev.camwall.client.app.Version;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * Tells JavaCPP, LWJGL and SQLite where to unpack their libraries. Left alone, LWJGL takes a folder in /tmp that another user
 * could have made, and then the current one. JavaCPP takes the current one for a user whose home Java calls "?".
 */
public final class NativeCache {
    private final Properties system;
    private final Map<String, String> environment;

    public NativeCache(Properties system, Map<String, String> environment) {
        this.system = system;
        this.environment = environment;
    }

    /** Without a home, the history and the evidence would go into the current folder as well. */
    public void findHome() {
        if (!Path.of(system.getProperty("user.home")).isAbsolute()) {
            Path home = variable("HOME").or(this::temporary).orElse(Path.of("/"));
            system.setProperty("user.home", home.toString());
        }
    }

    /** Call it before any library loads. What JAVA_OPTS has set stands. */
    public void prepare() throws Failure {
        if (comeUnpacked()) {
            system.putIfAbsent("org.bytedeco.javacpp.cacheLibraries", "false");
            return;
        }
        Path usual = variable("XDG_CACHE_HOME")
                .orElse(Path.of(system.getProperty("user.home"), ".cache"))
                .resolve("camwall");
        Path folder = Optional.of(usual)
                .filter(NativeCache::runsCode)
                .or(() -> temporary().filter(NativeCache::runsCode))
                .orElseThrow(() -> new Failure("cannot unpack its libraries, as " + usual
                        + " and the temporary folder are read-only or noexec. Set XDG_CACHE_HOME to another folder"));
        // JavaCPP names a folder after each jar. LWJGL does not, and a home may be shared between machines.
        String lwjgl = "lwjgl-" + Version.NUMBER + "-" + system.getProperty("os.arch");
        system.putIfAbsent(
                "org.bytedeco.javacpp.cachedir", folder.resolve("javacpp").toString());
        system.putIfAbsent(
                "org.lwjgl.system.SharedLibraryExtractPath",
                folder.resolve(lwjgl).toString());
        system.putIfAbsent("org.sqlite.tmpdir", folder.toString());
    }

    /** As in a package with its own Java. */
    private boolean comeUnpacked() {
        return Stream.of(system.getProperty("java.class.path").split(File.pathSeparator))
                .anyMatch(entry -> new File(entry).getName().matches("natives(\\.jar)?"));
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(environment.get(name)).map(Path::of).filter(Path::isAbsolute);
    }

    /** A folder that only this user can enter: the same at each start, unless another has taken its name. */
    private Optional<Path> temporary() {
        Path shared = Path.of(system.getProperty("java.io.tmpdir"));
        try {
            Path fresh = Files.createTempDirectory(shared, "camwall");
            Path lasting =
                    shared.resolve("camwall-" + Files.getOwner(fresh).getName().replaceAll("\\W", "_"));
            if (!Files.exists(lasting, LinkOption.NOFOLLOW_LINKS)) {
                return Optional.of(Files.move(fresh, lasting));
            }
            if (!isAsPrivate(lasting, fresh)) {
                return Optional.of(fresh);
            }
            Files.delete(fresh);
            return Optional.of(lasting);
        } catch (IOException unusable) {
            return Optional.empty();
        }
    }

    private static boolean isAsPrivate(Path folder, Path fresh) throws IOException {
        boolean posix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
        return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                && Files.getOwner(folder).equals(Files.getOwner(fresh))
                && (!posix
                        || Files.getPosixFilePermissions(folder).equals(PosixFilePermissions.fromString("rwx------")));
    }

    /** On a noexec mount, a file is not executable whatever its mode says. */
    private static boolean runsCode(Path folder) {
        try {
            Path trial = Files.createTempFile(Files.createDirectories(folder), "trial", null);
            boolean executable = trial.toFile().setExecutable(true) && Files.isExecutable(trial);
            Files.delete(trial);
            return executable;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
