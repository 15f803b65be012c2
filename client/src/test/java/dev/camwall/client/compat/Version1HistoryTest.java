package dev.camwall.client.compat;

import static java.time.Instant.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.app.Store;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.HistoryCsv;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.view.SavedView;
import dev.camwall.client.wall.SavedState;
import dev.camwall.media.base.NanoClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the frozen history file means, and its export. */
class Version1HistoryTest {
    private static SavedState stored;

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException {
        try (Store store = Store.open(
                        Files.copy(Pinned.FOLDER.resolve("history-1.json"), folder.resolve("history.json")),
                        new Troubles(NanoClock.SYSTEM))
                .orElseThrow()) {
            stored = store.first();
        }
    }

    @Test
    void history_ofEveryKindAndOutcome_exportsAsTheFrozenCsv() throws IOException {
        assertThat(HistoryCsv.of(stored.history(), ZoneId.of("Europe/Paris")))
                .isEqualTo(Files.readString(Pinned.FOLDER.resolve("history-1.csv")));
        assertThat(stored.history()).extracting(Event::id).containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L);
        assertThat(stored.history().get(0).end()).isEqualTo(parse("2026-03-01T11:00:09.500Z"));
    }

    @Test
    void alarms_openSnoozedAndSeen_areAllKept() {
        Alarm open = new Alarm(
                8,
                "Gate",
                List.of("Door", "Motion"),
                10,
                parse("2026-03-01T12:00:00Z"),
                parse("2026-03-01T12:00:30Z"),
                3);
        Alarms.Snooze snooze = new Alarms.Snooze("Yard", parse("2026-03-01T12:10:00Z"), 5);

        assertThat(stored.alarms())
                .isEqualTo(new Alarms.State(List.of(open), List.of(snooze), List.of("Gate\n17.5-x"), true));
    }

    @Test
    void screens_withChangedTiles_areAllKept() {
        SavedView.Edit moved =
                new SavedView.Edit("Day", 1, List.of("Yard"), List.of("Gate", "Yard"), Duration.ofSeconds(5), 3);
        SavedView.Edit emptied = new SavedView.Edit("Night", 0, List.of("Gate"), List.of(), Duration.ZERO, -1);

        assertThat(stored.screens())
                .containsExactly(
                        new SavedView("Day", "Night", "Gate", List.of(moved)),
                        new SavedView("Night", null, null, List.of(emptied)));
    }
}
