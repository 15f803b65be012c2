package dev.camwall.client.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.FirstRun;
import dev.camwall.client.wall.LastRun;
import dev.camwall.client.wall.SavedState;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MigrationTest {
    private static final Path FROZEN = Path.of("src/test/resources/compat/history-1.json");

    @TempDir
    Path folder;

    private static byte[] firstVersion() throws IOException {
        try (InputStream in = MigrationTest.class.getResourceAsStream("version-1.json")) {
            return in.readAllBytes();
        }
    }

    private SavedState open(String text) throws IOException {
        try (OpenStore open = new OpenStore(Files.writeString(folder.resolve("h.json"), text))) {
            return open.store.first();
        }
    }

    private static void assertPrivateCopy(Path backup) throws IOException {
        assertThat(backup).hasBinaryContent(firstVersion());
        if (backup.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(backup)))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void open_usualPlace_leavesTheOldFileAsABackup_andReadsItOnlyOnce() throws IOException {
        HistoryPaths paths = new HistoryPaths(
                folder.resolve("h.db"), Files.write(folder.resolve("h.json"), firstVersion()), folder.resolve("h"));
        Files.writeString(folder.resolve("h.json.lock"), new LastRun(Instant.EPOCH, false).text());
        try (OpenStore open = new OpenStore(paths, folder).writing()) {
            assertThat(open.store.lastRun()).contains(new LastRun(Instant.EPOCH, false));
            open.journal.put(open.store.first().openRows().get(0).ended(OpenStore.NOW, Event.Outcome.ACKNOWLEDGED));
        }

        try (OpenStore open = new OpenStore(paths, folder)) {
            assertThat(open.rows())
                    .extracting(Event::outcome)
                    .containsExactly(Event.Outcome.RECOVERED, Event.Outcome.ACKNOWLEDGED);
        }
        assertPrivateCopy(paths.format1());
    }

    /** What a kill leaves after each step. */
    @ParameterizedTest
    @ValueSource(strings = {"", ".part", ".part .part-wal .part-shm", ".part .v1.part", ".part .v1"})
    void open_namedFileAfterAKillInMidMigration_givesAllOfIt(String leftovers) throws IOException {
        Path file = folder.resolve("h.json");
        for (String ending : leftovers.split(" ")) {
            Files.write(
                    folder.resolve("h.json" + ending),
                    ending.equals(".v1") ? firstVersion() : Arrays.copyOf(firstVersion(), 99));
        }
        Files.write(file, firstVersion());

        for (int start = 0; start < 2; start++) {
            try (OpenStore open = new OpenStore(file)) {
                assertThat(open.rows()).extracting(Event::text).containsExactly("no answer", "Door\nopened; Motion");
                assertThat(open.store.first().screens()).hasSize(1);
            }
        }

        assertPrivateCopy(folder.resolve("h.json.v1"));
        assertThat(folder.toFile().list()).containsOnly("h.json", "h.json.v1", "h.json.lock");
    }

    @Test
    void open_savedClipThatIsStillThere_knowsItsFile() throws IOException {
        Path clip = Files.createFile(folder.resolve("Gate_2026-03-01_12-11-00.mp4"));
        try (OpenStore open = new OpenStore(Files.copy(FROZEN, folder.resolve("h.json")))) {
            assertThat(open.rows()).extracting(Event::file).containsOnly("", clip.toString());
        }
    }

    @Test
    void open_damagedFile_keepsItAsideAndStartsAfresh() throws IOException {
        assertThat(open(Files.readString(FROZEN).substring(0, 40))).isEqualTo(FirstRun.STATE);
        assertThat(folder)
                .isDirectoryContaining(file ->
                        file.toString().contains(".damaged-") && file.toFile().length() == 40);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/chime_switched",
                "/seen_ids",
                "/history/0/count",
                "/history/0/kind",
                "/alarms/0/texts",
                "/snoozes/0/until",
                "/screens/0/start",
                "/screens/0/edits/0/every_ms"
            })
    void open_requiredFieldMissing_countsAsDamage(String path) throws IOException {
        JsonPointer field = JsonPointer.compile(path);
        JsonNode root = Json.parse(Files.readAllBytes(FROZEN)).orElseThrow();
        root.withObject(field.head()).remove(field.last().getMatchingProperty());

        assertThat(open(root.toString())).isEqualTo(FirstRun.STATE);
        assertThat(folder).isDirectoryContaining("glob:**.damaged-*");
    }

    @Test
    void open_laterVersion_leavesItAlone() throws IOException {
        assertThat(open("{\"version\": 2}")).isEqualTo(FirstRun.STATE);
        assertThat(folder.resolve("h.json")).hasContent("{\"version\": 2}");
    }
}
