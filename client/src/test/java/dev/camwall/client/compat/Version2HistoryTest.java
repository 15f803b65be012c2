package dev.camwall.client.compat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.app.store.OpenStore;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Queries;
import dev.camwall.client.view.SavedView;
import dev.camwall.client.wall.SavedState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteConfig;

/** What the frozen database of format 2 means. */
class Version2HistoryTest {
    @Test
    void database_asFrozen_opensWhole(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("history.db");
        try (Connection sql = new SQLiteConfig().createConnection("jdbc:sqlite:" + file);
                Statement dump = sql.createStatement()) {
            dump.executeUpdate(Files.readString(Pinned.FOLDER.resolve("history-2.sql")));
        }

        try (OpenStore open = new OpenStore(file)) {
            SavedState state = open.store.first();

            assertThat(state.openRows())
                    .hasSize(2)
                    .first()
                    .extracting(Event::text, Event::priority, Event::source)
                    .containsExactly("Fire", 90, "text Fire");
            assertThat(open.journal
                            .find(Queries.withWords("entree door snoozed"))
                            .join())
                    .hasSize(1);
            assertThat(state.alarms().snoozes())
                    .singleElement()
                    .extracting(Snoozes.Snooze::source, Snoozes.Snooze::priority)
                    .containsExactly("text Door", 5);
            assertThat(state.alarms().seenIds()).containsExactly("Gate\npanel-1");
            assertThat(state.alarms().chimeSwitched()).isTrue();
            assertThat(state.screens().get(0).edits())
                    .containsExactly(new SavedView.Edit(
                            "All cameras", 1, List.of("Entrée"), List.of("Gate"), Duration.ZERO, 0, null));
        }
    }
}
