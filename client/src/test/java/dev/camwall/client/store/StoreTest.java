package dev.camwall.client.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.health.Troubles;
import dev.camwall.client.remote.WallJson;
import dev.camwall.media.base.NanoClock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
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
            assertThat(WallJson.parse(StoredJson.write(store.first()).toString().getBytes(StandardCharsets.UTF_8)))
                    .isEqualTo(WallJson.parse(firstVersion()));
        }
    }

    @Test
    void open_damagedFile_keepsItAsideAndStartsAfresh() throws IOException {
        try (Store store = Store.open(
                        Files.write(folder.resolve("h.json"), Arrays.copyOf(firstVersion(), 200)),
                        new Troubles(NanoClock.SYSTEM))
                .orElseThrow()) {
            assertThat(store.first()).isEqualTo(Stored.NOTHING);
            assertThat(folder)
                    .isDirectoryContaining(file -> file.toString().contains(".damaged-")
                            && file.toFile().length() == 200);
        }
    }

    @Test
    void open_laterVersion_leavesItAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("h.json"), "{\"version\": 2}");
        assertThat(Store.open(file, new Troubles(NanoClock.SYSTEM))).isEmpty();
        assertThat(file).hasContent("{\"version\": 2}");
    }
}
