package dev.camwall.client.cli.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.app.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeCacheTest {
    private static final String JAVACPP = "org.bytedeco.javacpp.cachedir";
    private static final String LWJGL = "org.lwjgl.system.SharedLibraryExtractPath";

    /** Not even root can make a folder there. */
    private static final String UNWRITABLE = "/dev/null/folder";

    @TempDir
    Path folder;

    @Test
    void prepare_ordinaryUser_takesTheUsersCache() throws Failure {
        Properties system = prepared(system(folder.toString()), Map.of());

        assertThat(cacheOf(system)).isEqualTo(folder.resolve(".cache/camwall")).isEmptyDirectory();
    }

    @Test
    void prepare_userUnknownToTheSystem_takesTheVariable() throws Failure {
        Properties system = prepared(system("?"), Map.of("HOME", folder.toString(), "XDG_CACHE_HOME", "relative"));

        assertThat(system).containsEntry("user.home", folder.toString());
        assertThat(cacheOf(system)).isEqualTo(folder.resolve(".cache/camwall"));
    }

    @Test
    void prepare_noHomeAtAll_staysInTheTemporaryFolder() throws Failure {
        Properties system = prepared(system("?"), Map.of());

        assertThat(Path.of(system.getProperty("user.home"))).hasParent(folder);
        assertThat(cacheOf(system)).startsWith(folder);
    }

    @Test
    void prepare_unwritableHome_takesOnePrivateFolderAtEveryStart() throws Failure, IOException {
        Path first = cacheOf(prepared(system(UNWRITABLE), Map.of()));

        assertThat(cacheOf(prepared(system(UNWRITABLE), Map.of()))).isEqualTo(first);
        assertThat(folder.toFile().listFiles()).containsExactly(first.toFile());
        assertThat(Files.getPosixFilePermissions(first)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void prepare_temporaryFolderOpenToOthers_takesAnother() throws Failure, IOException {
        Path open = cacheOf(prepared(system(UNWRITABLE), Map.of()));
        Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));

        assertThat(cacheOf(prepared(system(UNWRITABLE), Map.of())))
                .hasParent(folder)
                .isNotEqualTo(open);
    }

    @Test
    void prepare_nowhereToWrite_failsUnlessTheLibrariesComeUnpacked() throws Failure {
        Properties system = system(UNWRITABLE);
        system.setProperty("java.io.tmpdir", UNWRITABLE);

        assertThatThrownBy(() -> prepared(system, Map.of())).hasMessageContaining("XDG_CACHE_HOME");

        system.setProperty("java.class.path", "lib/a.jar:lib/natives");
        assertThat(prepared(system, Map.of())).doesNotContainKeys(JAVACPP, LWJGL);
    }

    private Properties system(String home) {
        Properties system = new Properties();
        system.putAll(
                Map.of("user.home", home, "java.io.tmpdir", folder.toString(), "java.class.path", "a-natives.jar"));
        return system;
    }

    private static Properties prepared(Properties system, Map<String, String> environment) throws Failure {
        NativeCache cache = new NativeCache(system, environment);
        cache.findHome();
        cache.prepare();
        return system;
    }

    private static Path cacheOf(Properties system) {
        Path cache = Path.of(system.getProperty(JAVACPP)).getParent();
        assertThat(Path.of(system.getProperty(LWJGL))).hasParentRaw(cache);
        return cache;
    }
}
