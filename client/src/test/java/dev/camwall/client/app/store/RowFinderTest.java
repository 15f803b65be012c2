package dev.camwall.client.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.Queries;
import dev.camwall.client.ui.kit.TranslatedRows;
import dev.camwall.client.ui.kit.Words;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each search must give the same, however much of the history has been written. */
class RowFinderTest {
    private static final List<Consumer<Backlog>> CHANGES = List.of(
            to -> to.put(OpenStore.alarm(1, "Entrée", "Straße", Event.Outcome.OPEN)),
            to -> to.put(OpenStore.alarm(2, "Yard", "100% _sure_", Event.Outcome.MISSED)),
            to -> to.put(OpenStore.alarm(3, "Gate", "Door", Event.Outcome.OPEN)),
            to -> to.put(Event.open(4, Event.Kind.OUTAGE, OpenStore.NOW.minusSeconds(7200), "Yard", "refused")
                    .ended(OpenStore.NOW.plusSeconds(3600), Event.Outcome.RECOVERED)),
            to -> to.rename("Yard", "Hof"),
            to -> to.put(OpenStore.alarm(5, "Yard", "New camera", Event.Outcome.MISSED)),
            to -> to.readMissed(1, "Zoë"),
            to -> to.rename("Hof", "Cour"),
            to -> to.put(OpenStore.alarm(3, "Gate", "Door", Event.Outcome.ACKNOWLEDGED)
                    .with(row -> {
                        row.note = "Only a Fox";
                        row.count = 12;
                        row.by = "Anna (screen 1)";
                    })),
            to -> to.put(OpenStore.alarm(6, "Gate", "Same instant", Event.Outcome.SNOOZED)
                    .with(row -> {
                        row.start = OpenStore.NOW.plusSeconds(5);
                        row.by = "Anna (night) (http)";
                        row.alarm = 3;
                    })));

    private static void assertFinds(Journal.Query query, String ids) throws Exception {
        SqliteLibrary.load();
        for (int written = 0; written <= CHANGES.size(); written++) {
            try (Database database = Database.inMemory();
                    RowFinder finder = new RowFinder(database.uri, ZoneId.of("Asia/Kolkata"))) {
                Backlog backlog = new Backlog(0, 0);
                CHANGES.subList(0, written).forEach(change -> change.accept(backlog));
                Backlog.Batch batch = backlog.beginWriting();
                database.write(batch, Settings.NONE);
                CHANGES.subList(written, CHANGES.size()).forEach(change -> change.accept(backlog));
                Backlog.Batch duringTheWrite = backlog.peek();
                backlog.onWritten(batch);

                for (Backlog.Batch seen : List.of(duringTheWrite, backlog.peek())) {
                    assertThat(finder.find(query, seen).stream()
                                    .map(row -> "" + row.id())
                                    .collect(Collectors.joining(" ")))
                            .as("with %d changes written", written)
                            .isEqualTo(ids);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', 6 5 3 2 1 4",
        "missed, 5 2",
        "ENTREE: strasse, 1",
        "zoe, 2",
        "fox door ×12, 3",
        "outage, 4",
        "cour, 2 4",
        "yard, 5",
        "hof, ''",
        "%, 2",
        "_s, 2",
        "03-01  17:35:02, 2",
        "15:35, 4",
        "12:05, ''",
        "fox missed, ''"
    })
    void find_words_searchesAllThatARowShows(String words, String ids) throws Exception {
        assertFinds(Queries.withWords(words), ids);
    }

    @ParameterizedTest
    @CsvSource({"verpasst, 5 2", "missed, 5 2", "verpasst yard, 5", "verpasst fox, ''", "00:00, ''"})
    void find_inGerman_searchesTheTranslationToo(String words, String ids) throws Exception {
        assertFinds(Queries.withWords(words).readAs(TranslatedRows.in(Words.of(Locale.GERMAN))), ids);
    }

    @Test
    void find_aTranslatedText_findsItsRow() throws Exception {
        SqliteLibrary.load();
        try (Database database = Database.inMemory();
                RowFinder finder = new RowFinder(database.uri, ZoneId.of("UTC"))) {
            Backlog backlog = new Backlog(0, 0);
            backlog.put(OpenStore.alarm(1, "Yard", "Motion", Event.Outcome.MISSED));
            backlog.put(OpenStore.alarm(2, "Yard", "Door", Event.Outcome.MISSED));
            Journal.Query query = Queries.withWords("bewegung");

            assertThat(finder.find(query.readAs(TranslatedRows.in(Words.of(Locale.GERMAN))), backlog.peek()))
                    .extracting(Event::id)
                    .containsExactly(1L);
            assertThat(finder.find(query.readAs(TranslatedRows.in(Words.of(Locale.FRENCH))), backlog.peek()))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"Zoë, 2", "Zo, ''", "Anna, 3", "Anna (night), 6", "Anna (screen 1), ''", "screen 1, ''"})
    void find_person_matchesTheWholeName(String who, String ids) throws Exception {
        assertFinds(new Journal.Query(null, Set.of(), Set.of(), null, null, "", 0, 9, who, 0), ids);
    }

    @ParameterizedTest
    @CsvSource({"3, 6", "2, ''"})
    void find_alarm_givesTheRowsThatItCaused(long alarm, String ids) throws Exception {
        assertFinds(new Journal.Query(null, Set.of(), Set.of(), null, null, "", 0, 9, null, alarm), ids);
    }

    @Test
    void find_filters_eachNarrow() throws Exception {
        assertFinds(new Journal.Query("Cour", Set.of(), Set.of(), null, null, "", 0, 9), "2 4");
        assertFinds(new Journal.Query("Cour", Set.of(Event.Kind.ALARM), Set.of(), null, null, "", 0, 9), "2");
        assertFinds(
                new Journal.Query(
                        null, Set.of(), Set.of(Event.Outcome.OPEN, Event.Outcome.SNOOZED), null, null, "", 0, 9),
                "6 1");
        assertFinds(new Journal.Query(null, Set.of(), Set.of(), null, OpenStore.NOW.plusSeconds(2), "", 0, 9), "1 4");
    }

    @ParameterizedTest
    @CsvSource({"4, 6 5 3 1 4", "1800, 1 4", "3601, 1"})
    void find_from_hasRowsThatBeganEarlierAndHadNotEnded(int seconds, String ids) throws Exception {
        assertFinds(
                new Journal.Query(null, Set.of(), Set.of(), OpenStore.NOW.plusSeconds(seconds), null, "", 0, 9), ids);
    }

    @ParameterizedTest
    @CsvSource({"0, 6 5", "6, 5 3", "2, 1 4", "4, ''"})
    void find_before_pagesByStartAndThenId(long before, String ids) throws Exception {
        assertFinds(new Journal.Query(null, Set.of(), Set.of(), null, null, "", before, 2), ids);
    }
}
