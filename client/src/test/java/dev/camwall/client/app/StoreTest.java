package dev.camwall.client.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.api.Json;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.wall.SavedState;
import dev.camwall.media.base.NanoClock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    private static final Path FROZEN = Path.of("src/test/resources/compat/history-1.json");

    @TempDir
    Path folder;

    private static byte[] firstVersion() throws IOException {
        try (InputStream in = StoreTest.class.getResourceAsStream("version-1.json")) {
            return in.readAllBytes();
        }
    }

    @Test
    void open_version1BesideAHalfWrittenDraft_givesAllOfIt() throws IOException {
        Files.writeString(folder.resolve("h.json.part"), "{\"version\": 1, \"hist");
        try (Store store = Store.open(
                        Files.write(folder.resolve("h.json"), firstVersion()), new Troubles(NanoClock.SYSTEM))
                .orElseThrow()) {
            assertThat(store.first().alarms().open()).extracting(Alarm::text).containsExactly("Door\nopened; Motion");
            assertThat(Json.parse(Json.write(HistoryFile.of(store.first())).getBytes(StandardCharsets.UTF_8)))
                    .isEqualTo(Json.parse(firstVersion()));
        }
    }

    @Test
    void open_damagedFile_keepsItAsideAndStartsAfresh() throws IOException {
        try (Store store = Store.open(
                        Files.write(folder.resolve("h.json"), Arrays.copyOf(firstVersion(), 200)),
                        new Troubles(NanoClock.SYSTEM))
                .orElseThrow()) {
            assertThat(store.first()).isEqualTo(SavedState.NOTHING);
            assertThat(folder)
                    .isDirectoryContaining(file -> file.toString().contains(".damaged-")
                            && file.toFile().length() == 200);
        }
    }

    private SavedState open(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("h.json"), text);
        try (Store store = Store.open(file, new Troubles(NanoClock.SYSTEM)).orElseThrow()) {
            return store.first();
        }
    }

    @Test
    void write_whatTheFrozenFileHolds_givesItsBytes() throws IOException {
        String frozen = Files.readString(FROZEN).replace("\n", "");

        assertThat(Json.write(HistoryFile.of(open(frozen)))).isEqualTo(frozen);
    }

    @Test
    void write_gap_keepsItOutOfTheHistoryThatTheFirstReleaseReads() throws IOException {
        Event gap = new Event(1, Event.Kind.GAP, Instant.EPOCH, null, "", "off", Event.Outcome.UNKNOWN, 1);
        SavedState stored = new SavedState(List.of(gap), Alarms.State.NONE, List.of());

        String text = Json.write(HistoryFile.of(stored));

        assertThat(text).contains("\"history\":[],\"gaps\":[{\"id\":1,\"kind\":\"gap\"");
        assertThat(open(text)).isEqualTo(stored);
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

        assertThat(open(root.toString())).isEqualTo(SavedState.NOTHING);
        assertThat(folder).isDirectoryContaining("glob:**.damaged-*");
    }

    @Test
    void open_laterVersion_leavesItAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("h.json"), "{\"version\": 2}");
        assertThat(Store.open(file, new Troubles(NanoClock.SYSTEM))).isEmpty();
        assertThat(file).hasContent("{\"version\": 2}");
    }
}
