package dev.camwall.client.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Queries;
import dev.camwall.client.wall.FirstRun;
import dev.camwall.client.wall.LastRun;
import dev.camwall.client.wall.SavedState;
import dev.camwall.media.archive.Span;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("h.db");
    }

    private void change(String statement) throws SQLException {
        try (Sql sql = new Sql(Sql.uriOf(file()))) {
            sql.run(statement);
        }
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void find_whileAScanIsUnderWay_doesNotWaitForIt(boolean inAFile) throws IOException {
        try (OpenStore open = new OpenStore(inAFile ? file() : null)) {
            Event row = OpenStore.alarm(1, "Gate", "Door", Event.Outcome.MISSED);
            open.journal.put(row);
            List<Event> found = new ArrayList<>();

            open.journal
                    .scan(
                            new Span(OpenStore.NOW, OpenStore.NOW.plusSeconds(9)),
                            brief -> found.addAll(open.journal
                                    .find(Queries.withWords(""))
                                    .orTimeout(20, TimeUnit.SECONDS)
                                    .join()))
                    .join();

            assertThat(found).containsExactly(row);
        }
    }

    @Test
    void open_afterARun_givesItsOpenRowsMissedCountAndSnoozes() throws IOException {
        Event open = OpenStore.alarm(1, "Gate", "Door", Event.Outcome.OPEN).with(row -> {
            row.priority = 7;
            row.source = "rule";
            row.note = "Ünï \uD83D\uDE00";
        });
        Alarms.Saved saved = new Alarms.Saved(
                List.of(new Snoozes.Snooze("Yard", OpenStore.NOW, 5, "rule", "Motion")), List.of("a"), true);
        try (OpenStore first = new OpenStore(file()).writing()) {
            assertThat(first.store.lastRun()).isEmpty();
            first.alarms = saved;
            first.journal.put(open);
            LongStream.of(2, 3, 4)
                    .forEach(id -> first.journal.put(OpenStore.alarm(id, "Gate", "", Event.Outcome.MISSED)));
            first.journal.readMissed(1, "wall");
        }
        try (OpenStore next = new OpenStore(file())) {
            assertThat(next.store.first()).isEqualTo(new SavedState(List.of(open), 4, 2, saved, List.of(), List.of()));
            assertThat(next.store.lastRun()).contains(new LastRun(OpenStore.NOW, true));
        }
    }

    @Test
    void close_afterACrash_isNotRecordedAsOrderly() throws IOException {
        try (OpenStore first = new OpenStore(file()).writing()) {
            first.store.onCrash();
        }
        try (OpenStore next = new OpenStore(file())) {
            assertThat(next.store.lastRun()).contains(new LastRun(OpenStore.NOW, false));
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void files_inANewFolderWithAnAwkwardName_areOnlyTheUsers() throws IOException {
        Path home = folder.resolve("a b?c#d%20");
        try (OpenStore open = new OpenStore(home.resolve("h.db")).writing()) {
            await().until(() -> Files.exists(home.resolve("h.db.reserve")));
            assertThat(open.troubles.lines()).isEmpty();
            assertThat(home.toFile().list()).containsOnly("h.db", "h.db-wal", "h.db-shm", "h.db.lock", "h.db.reserve");
            for (String name : home.toFile().list()) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve(name))))
                        .as(name)
                        .isEqualTo("rw-------");
            }
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
                    .isEqualTo("rwx------");
        }
    }

    @Test
    void open_fileOfAnotherWall_keepsRowsInMemoryAndSaysSo() throws IOException {
        try (OpenStore first = new OpenStore(file());
                OpenStore second = new OpenStore(file()).writing()) {
            second.journal.put(OpenStore.alarm(1, "Gate", "Door", Event.Outcome.OPEN));

            assertThat(second.rows()).hasSize(1);
            assertThat(second.troubles.lines()).singleElement().asString().contains("will not outlast", "another wall");
            assertThat(first.rows()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"PRAGMA user_version = 3, a later camwall", "PRAGMA application_id = 1, another program"})
    void open_databaseThatIsNotOurs_leavesItAlone(String change, String reason) throws Exception {
        new OpenStore(file()).close();
        change(change);
        byte[] before = Files.readAllBytes(file());

        try (OpenStore open = new OpenStore(file()).writing()) {
            open.journal.put(OpenStore.alarm(1, "Gate", "Door", Event.Outcome.OPEN));
            assertThat(open.troubles.lines()).singleElement().asString().contains(reason);
        }

        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void open_databaseCutShort_keepsItAsideAndStartsAfresh() throws IOException {
        new OpenStore(file()).close();
        Files.write(file(), Arrays.copyOf(Files.readAllBytes(file()), 5000));

        try (OpenStore open = new OpenStore(file())) {
            assertThat(open.store.first()).isEqualTo(FirstRun.STATE);
            assertThat(open.troubles.lines()).isEmpty();
            assertThat(folder)
                    .isDirectoryContaining(file -> file.toString().contains(".damaged-")
                            && file.toFile().length() == 5000);
        }
    }

    @Test
    void open_afterARunFoundDamageDeepInTheFile_keepsItAside() throws Exception {
        new OpenStore(file()).close();
        try (Sql sql = new Sql(Sql.uriOf(file()));
                FileChannel out = FileChannel.open(file(), StandardOpenOption.WRITE)) {
            long page = sql.number("SELECT rootpage FROM sqlite_schema WHERE name = 'by_camera'");
            out.write(ByteBuffer.allocate(100), (page - 1) * sql.number("PRAGMA page_size"));
        }
        try (OpenStore open = new OpenStore(file()).writing()) {
            open.journal.put(OpenStore.alarm(1, "Gate", "Door", Event.Outcome.OPEN));
            await().until(() -> open.troubles.lines().toString().contains("cannot be saved"));
        }

        new OpenStore(file()).close();

        assertThat(folder).isDirectoryContaining("glob:**.damaged-*");
    }

    @Test
    void rows_olderThanTheKeep_goUnlessTheyStillMatter_andTheirIdsAreNotReused() throws IOException {
        Path clip = Files.createFile(folder.resolve("clip.mp4"));
        List<Event> rows = List.of(
                OpenStore.alarm(1, "Gate", "open", Event.Outcome.OPEN),
                OpenStore.alarm(2, "Gate", "unread", Event.Outcome.MISSED),
                OpenStore.alarm(3, "Gate", "there", Event.Outcome.PARTIAL).with(row -> row.file = clip.toString()),
                OpenStore.alarm(4, "Gate", "ended lately", Event.Outcome.RECOVERED)
                        .with(row -> row.end = OpenStore.NOW.plus(Duration.ofDays(10))),
                OpenStore.alarm(5, "Gate", "gone", Event.Outcome.SAVED).with(row -> row.file = clip + "x"),
                OpenStore.alarm(6, "Gate", "read", Event.Outcome.MISSED).with(row -> row.by = "wall"));
        try (OpenStore open = new OpenStore(file())) {
            Stream.concat(
                            rows.stream(),
                            LongStream.rangeClosed(7, 2500)
                                    .mapToObj(id -> OpenStore.alarm(id, "Yard", "", Event.Outcome.SNOOZED)))
                    .forEach(old -> open.journal.put(old.with(row -> {
                        row.start = row.start.minus(Duration.ofDays(10));
                        row.end = row.end == null ? null : row.end.minus(Duration.ofDays(10));
                        row.last = row.start;
                    })));
            open.journal.put(aged(2501, Duration.ofHours(180)));
            open.writing();
            await().until(() -> Files.exists(folder.resolve("h.db.reserve")));
            assertThat(open.rows()).hasSize(2501);

            open.store.keepFor(Duration.ofDays(9));

            await().untilAsserted(
                            () -> assertThat(open.rows()).extracting(Event::id).containsExactly(1L, 2L, 3L, 4L, 2501L));
        }
        try (OpenStore next = new OpenStore(file())) {
            assertThat(next.store.first().lastId()).isEqualTo(2501);
        }
    }

    @Test
    void rows_whenTheCalendarIsSetYearsAhead_areKeptAsOnTheRightDay() throws IOException {
        Duration error = Duration.ofDays(45 * 365);
        try (OpenStore open = new OpenStore(file())) {
            open.journal.put(aged(1, error.plusDays(100)));
            open.journal.put(aged(2, error.plusDays(80)));
            open.journal.put(aged(3, error));
            open.journal.put(aged(4, Duration.ofDays(6)));
            open.writing();

            await().untilAsserted(
                            () -> assertThat(open.rows()).extracting(Event::id).containsExactly(2L, 3L, 4L));
        }
    }

    private static Event aged(long id, Duration age) {
        Instant start = OpenStore.NOW.minus(age);
        return Event.open(id, Event.Kind.ALARM, start, "Yard", "").ended(start, Event.Outcome.ACKNOWLEDGED);
    }

    @Test
    void rows_inMemory_areCappedButForTheOpenOnes() throws IOException {
        try (OpenStore open = new OpenStore(null)) {
            open.journal.put(OpenStore.alarm(1, "Gate", "", Event.Outcome.OPEN));
            LongStream.rangeClosed(2, Pruner.MOST_IN_MEMORY + 50)
                    .forEach(id -> open.journal.put(OpenStore.alarm(id, "Yard", "", Event.Outcome.MISSED)));
            open.writing();

            await().untilAsserted(() -> assertThat(open.rows()).hasSize(Pruner.MOST_IN_MEMORY + 1));
            assertThat(open.rows().get(0).id()).isEqualTo(1);
            assertThat(open.troubles.lines()).isEmpty();
        }
    }
}
