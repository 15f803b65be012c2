package dev.camwall.client.api.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.client.api.setup.WallFileStore.FileChanged;
import dev.camwall.client.api.setup.WallFileStore.Saved;
import dev.camwall.client.api.setup.WallFileStore.Version;
import dev.camwall.client.command.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class WallFileStoreTest {
    private static final Instant NOW = Instant.parse("2026-03-01T10:00:00Z");
    private static final String OLD = "a: 1\n";
    private static final String NEW = "a: 2\n";

    @TempDir
    Path folder;

    private Path file;
    private WallFileStore store;

    @BeforeEach
    void writeFile() throws IOException {
        file = Files.writeString(Files.createDirectory(folder.resolve("site")).resolve("wall.yaml"), OLD);
        store = storeOf(file);
    }

    @Test
    void replace_renamesACopyWithTheSameMode() throws IOException {
        setMode(file, "rw-rw----");
        Object inode = Files.getAttribute(file, "unix:ino");
        Saved saved = save(NEW);
        assertThat(file).hasContent(NEW);
        assertThat(modeOf(file)).isEqualTo("rw-rw----");
        assertThat(Files.getAttribute(file, "unix:ino")).isNotEqualTo(inode);
        assertThat(saved.revision()).isEqualTo(store.read().revision());
        assertThat(file.getParent().toFile().list()).containsExactly("wall.yaml");
    }

    @Test
    void replace_asRoot_keepsTheOwner() throws IOException {
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0));
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 2345);
        save(NEW);
        assertThat(Files.readAttributes(file, "unix:uid,gid"))
                .containsEntry("uid", 1234)
                .containsEntry("gid", 2345);
    }

    @Test
    void replace_throughALink_keepsTheLink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.yaml"), Path.of("site/wall.yaml"));
        store = storeOf(link);
        save(NEW);
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent(NEW);
    }

    @Test
    void replace_missingFileAndFolder_makesThemPrivate() throws IOException {
        store = storeOf(folder.resolve("new/wall.yaml"));
        assertThat(store.read().readOnly()).isNull();
        save(NEW);
        assertThat(modeOf(store.file())).isEqualTo("rw-------");
        assertThat(store.versions()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void replace_keepsTheEncodingAndItsMark(String encoding) throws IOException {
        Files.writeString(file, "\uFEFFa: ü\r\n", Charset.forName(encoding));
        save(store.read().text() + "b: 📷\r\n");
        assertThat(file).hasBinaryContent("\uFEFFa: ü\r\nb: 📷\r\n".getBytes(encoding));
    }

    @ParameterizedTest
    @ValueSource(strings = {"site/wall.yaml", "site"})
    void replace_readOnly_saysSo(String locked) throws IOException {
        setMode(folder.resolve(locked), "r-xr-xr-x");
        assertThat(store.read().readOnly()).contains("read-only");
        assertThatThrownBy(() -> save(NEW)).isInstanceOf(Refusal.class).hasMessageContaining("read-only");
        assertThat(file).hasContent(OLD);
        setMode(folder.resolve(locked), "rwx------");
    }

    @Test
    void replace_changedSinceItWasRead_isRefused() throws IOException {
        String revision = store.read().revision();
        Files.writeString(file, "a: 9\n");
        assertThatThrownBy(() -> store.replace(revision, NEW, "ann", "")).isInstanceOf(FileChanged.class);
        assertThat(file).hasContent("a: 9\n");
    }

    @Test
    void replace_changedDuringTheSave_isRefusedAndLeavesNothing() {
        // The clock is asked when the version is kept, which is after the first look at the file.
        store = new WallFileStore(file, folder.resolve("versions"), () -> {
            assertThat(file.toFile().delete()).isTrue();
            return NOW;
        });
        assertThatThrownBy(() -> save(NEW)).isInstanceOf(FileChanged.class);
        assertThat(file.getParent()).isEmptyDirectory();
    }

    @Test
    void replace_tooLargeToBeReadAgain_isRefused() {
        assertThatThrownBy(() -> save("#".repeat(1 << 20) + "\n"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("limit");
        assertThat(file).hasContent(OLD);
    }

    @Test
    void replace_noPlaceForVersions_savesAndWarns() throws IOException {
        Files.createFile(folder.resolve("versions"));
        assertThat(save(NEW).warning()).contains("could not be kept");
        assertThat(file).hasContent(NEW);
    }

    @Test
    void replace_newPasswordInAFileThatAllCanRead_warnsOnce() throws IOException {
        for (Path path : List.of(folder, file.getParent(), file)) {
            setMode(path, "rwxr-xr-x");
        }
        assumeTrue(new FileReplacer(file).othersCanRead());
        assertThat(save("password: hunter2\n").warning()).contains("chmod 600").doesNotContain("hunter2");
        assertThat(save("password: hunter2\nb: 1\n").warning()).isNull();
    }

    @Test
    void versions_areTheLastTwentyAndPrivate() throws IOException {
        for (int i = 2; i <= 23; i++) {
            save("a: " + i + "\n");
        }
        assertThat(store.versions()).hasSize(20).first().isEqualTo(new Version("22", NOW, "ann", "a change"));
        assertThat(store.version("22")).contains("a: 22\n");
        assertThat(store.version("2")).isEmpty();
        assertThat(store.version("../site/wall")).isEmpty();
        assertThat(modeOf(folder.resolve("versions"))).isEqualTo("rwx------");
        assertThat(modeOf(folder.resolve("versions/22.yaml"))).isEqualTo("rw-------");
    }

    @Test
    void versions_labelLost_stillListsTheCopy() throws IOException {
        save(NEW);
        Files.writeString(folder.resolve("versions/1.json"), "");
        assertThat(store.versions()).extracting(Version::id).containsExactly("1");
    }

    @Test
    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    void replace_fullDiskAndMountedFiles_saveWholeOrNotAtAll() throws Exception {
        assumeTrue(new ProcessBuilder("sh", "-c", "unshare -Urm mount -t tmpfs none site")
                        .directory(folder.toFile())
                        .start()
                        .waitFor()
                == 0);
        String script = """
                mkdir full && mount -t tmpfs -o size=16k none full
                for f in full/a full/b full/a2 c d e f; do echo 'a: 1' >$f; done
                mount --bind full/b c && mount --bind site/wall.yaml d && mount --bind -o ro f e
                "$@" full/a c d e && cat full/a c e && ls -A full
                """;
        List<String> command = new ArrayList<>(List.of("unshare", "-Urm", "sh", "-ec", script, "sh"));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Saver.class.getName()));
        Process child = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactly(
                        "the file cannot be saved: No space left on device",
                        "the file cannot be saved: No space left on device",
                        "saved",
                        "the file is read-only for the user that runs camwall",
                        "a: 1",
                        "a: 1",
                        "a: 1",
                        "a",
                        "a2",
                        "b");
        assertThat(file).hasContent(Saver.TEXT);
    }

    /** Saves each file, in the mount namespace that it is started in. */
    static final class Saver {
        static final String TEXT = "# a long comment\n".repeat(2000);

        private Saver() {}

        public static void main(String[] files) {
            for (String name : files) {
                WallFileStore store = new WallFileStore(Path.of(name), Path.of("versions"), InstantSource.system());
                try {
                    store.replace(store.read().revision(), TEXT, "ann", "");
                    System.out.println("saved");
                } catch (Refusal refusal) {
                    System.out.println(refusal.getMessage());
                }
            }
        }
    }

    private WallFileStore storeOf(Path path) {
        return new WallFileStore(path, folder.resolve("versions"), InstantSource.fixed(NOW));
    }

    private Saved save(String text) {
        return store.replace(store.read().revision(), text, "ann", "a change");
    }

    private static void setMode(Path path, String mode) throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
    }

    private static String modeOf(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
