package dev.camwall.client.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.wall.SavedState;
import dev.camwall.media.base.NanoClock;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** SQLite's limit on its pages stands in for the disk, and fails a write in the same way. */
class FullDiskTest {
    @TempDir
    Path folder;

    private final Troubles troubles = new Troubles(NanoClock.SYSTEM);
    private final Backlog backlog = new Backlog(0, 0);
    private HistoryFile file;
    private Database database;
    private BatchWriter writer;

    @BeforeEach
    void fillTheDiskUnderAnOpenAlarm() throws Exception {
        SqliteLibrary.load();
        file = new HistoryFile(HistoryPaths.named(folder.resolve("h.db")), folder);
        database = file.open();
        writer = new BatchWriter(database, backlog, file, troubles);
        backlog.put(OpenStore.alarm(1, "Gate", "Door", Event.Outcome.OPEN));
        rounds(1);
        database.sql.run("PRAGMA max_page_count = 1");
    }

    @AfterEach
    void close() throws SQLException {
        database.close();
    }

    private void rounds(int count) {
        IntStream.range(0, count).forEach(round -> writer.round(Settings.NONE, Instant.EPOCH, Duration.ZERO));
    }

    private void storm(int rows) {
        LongStream.range(2, 2L + rows)
                .forEach(id -> backlog.put(OpenStore.alarm(id, "Yard", "Motion", Event.Outcome.MISSED)));
    }

    private SavedState afterAKill() throws Exception {
        try (Database again = Database.open(database.uri)) {
            return again.first;
        }
    }

    @Test
    void answer_behindRowsThatDoNotFit_reachesTheFile_andSoDoesItsUndoing() throws Exception {
        storm(500);
        rounds(1);
        assertThat(troubles.lines()).containsExactly("The history cannot be saved: No space left on device");
        assertThat(file.reserve().size()).isEqualTo(Reserve.ANSWERS_BYTES);

        backlog.put(OpenStore.alarm(1, "Gate", "Door", Event.Outcome.ACKNOWLEDGED));
        rounds(1);
        assertThat(afterAKill().openRows()).isEmpty();
        assertThat(afterAKill().lastId()).isEqualTo(501);

        backlog.put(OpenStore.alarm(1, "Gate", "Door", Event.Outcome.OPEN));
        rounds(1);
        assertThat(afterAKill().openRows()).hasSize(1);
    }

    @Test
    void rows_onceThereIsRoom_areAllWritten_andTheReserveIsWholeAgain() throws Exception {
        storm(500);
        rounds(3);

        database.sql.run("PRAGMA max_page_count = 1000000");
        rounds(10);

        assertThat(afterAKill().missed()).isEqualTo(500);
        assertThat(troubles.lines()).isEmpty();
        assertThat(file.reserve().size()).isEqualTo(Reserve.BYTES);
    }

    @Test
    void backlog_overItsLimit_dropsTheOldestButNoAnswer_andSaysSo() throws Exception {
        backlog.put(OpenStore.alarm(1, "Gate", "Door", Event.Outcome.ACKNOWLEDGED));
        storm(Backlog.MOST_ROWS + 9);

        assertThat(backlog.peek().rows())
                .hasSize(Backlog.MOST_ROWS)
                .extracting(Event::id)
                .startsWith(1L, 12L);
        rounds(1);
        assertThat(troubles.lines()).anyMatch(line -> line.contains("has lost 10 rows"));
    }
}
