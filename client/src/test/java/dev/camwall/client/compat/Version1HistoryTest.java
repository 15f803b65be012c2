package dev.camwall.client.compat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.app.store.HistoryPaths;
import dev.camwall.client.app.store.OpenStore;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.HistoryCsv;
import dev.camwall.client.view.SavedView;
import dev.camwall.client.wall.SavedState;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the frozen history files of format 1 mean, and their export. */
class Version1HistoryTest {
    @TempDir
    static Path folder;

    private static SavedState stored;
    private static List<Event> rows;

    @BeforeAll
    static void open() throws IOException {
        try (OpenStore open =
                new OpenStore(Files.copy(Pinned.FOLDER.resolve("history-1.json"), folder.resolve("history.json")))) {
            stored = open.store.first();
            rows = open.rows();
        }
    }

    @Test
    void history_ofEveryKindAndOutcome_exportsWithTheFrozenColumnsFirst() throws IOException {
        String csv = HistoryCsv.of(rows, ZoneId.of("Europe/Paris"));

        assertThat(csv.lines().toList())
                .zipSatisfy(
                        Files.readAllLines(Pinned.FOLDER.resolve("history-1.csv")),
                        (now, frozen) -> assertThat(now).startsWith(frozen + ","));
        assertThat(csv).contains(",count,priority,by,note,id,alarm");
        assertThat(rows).extracting(Event::id).containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L);
        assertThat(rows.get(0).end()).isEqualTo(Instant.parse("2026-03-01T11:00:09.500Z"));
    }

    @Test
    void alarms_openSnoozedAndSeen_areAllKept_andTheMissedCountAsRead() {
        Event open = Event.open(8, Event.Kind.ALARM, Instant.parse("2026-03-01T12:00:00Z"), "Gate", "Door; Motion")
                .with(row -> {
                    row.priority = 10;
                    row.last = Instant.parse("2026-03-01T12:00:30Z");
                    row.count = 3;
                    row.source = "text Door; Motion";
                });
        Snoozes.Snooze snooze = new Snoozes.Snooze("Yard", Instant.parse("2026-03-01T12:10:00Z"), 5, "", "");

        assertThat(stored.openRows()).containsExactly(open);
        assertThat(stored.alarms()).isEqualTo(new Alarms.Saved(List.of(snooze), List.of("Gate\n17.5-x"), true));
        assertThat(stored.missed()).isZero();
    }

    @Test
    void file_inTheDefaultPlace_isLookedForUnderItsReleasedName() {
        Path file =
                HistoryPaths.usual(Path.of("/etc/camwall/wall.yaml"), "lobby").format1();

        assertThat(file).endsWithRaw(Path.of("camwall", "14e2def6-c4f3.json"));
    }

    @Test
    void screens_withChangedTiles_areAllKept() {
        SavedView.Edit moved =
                new SavedView.Edit("Day", 1, List.of("Yard"), List.of("Gate", "Yard"), Duration.ofSeconds(5), 3, null);
        SavedView.Edit emptied = new SavedView.Edit("Night", 0, List.of("Gate"), List.of(), Duration.ZERO, -1, null);

        assertThat(stored.screens())
                .containsExactly(
                        new SavedView("Day", "Night", "Gate", List.of(moved)),
                        new SavedView("Night", null, null, List.of(emptied)));
    }

    /** Release 004c861 wrote it: an open alarm, 1,000 more that pushed its row out, and a snooze with no alarm open. */
    @Test
    void file_thatTheReleaseWroteInAStorm_opensWhole() throws IOException {
        Path file = folder.resolve("storm.json");
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(Pinned.FOLDER.resolve("history-1-storm.json.gz")))) {
            Files.copy(in, file);
        }
        try (OpenStore open = new OpenStore(file)) {
            SavedState state = open.store.first();

            assertThat(open.rows())
                    .extracting(Event::id)
                    .isEqualTo(LongStream.rangeClosed(1, 1001).boxed().toList());
            assertThat(state.lastId()).isEqualTo(1001);
            assertThat(state.openRows())
                    .singleElement()
                    .extracting(Event::text, Event::priority, Event::count)
                    .containsExactly("Fire; Door", 90, 2);
            assertThat(state.alarms().snoozes())
                    .singleElement()
                    .extracting(Snoozes.Snooze::camera, Snoozes.Snooze::priority)
                    .containsExactly("Yard", 0);
            assertThat(state.alarms().seenIds()).containsExactly("Gate\npanel-1");
            assertThat(state.alarms().chimeSwitched()).isTrue();
            assertThat(state.screens().get(0).edits().get(0).was()).containsExactly("Entrée");
        }
    }

    @Test
    void file_withAGap_keepsItAmongTheRows() throws IOException {
        String gap =
                "{\"gaps\":[{\"id\":9,\"kind\":\"gap\",\"start\":\"2026-03-01T12:01:00Z\",\"end\":\"2026-03-01T12:02:00Z\","
                        + "\"camera\":\"\",\"text\":\"off\",\"outcome\":\"recovered\",\"count\":1}],";
        String text =
                gap + Files.readString(Pinned.FOLDER.resolve("history-1.json")).substring(1);
        try (OpenStore open = new OpenStore(Files.writeString(folder.resolve("gap.json"), text))) {
            assertThat(open.rows()).hasSize(9).last().extracting(Event::kind).isEqualTo(Event.Kind.GAP);
            assertThat(open.store.first().lastId()).isEqualTo(9);
        }
    }
}
