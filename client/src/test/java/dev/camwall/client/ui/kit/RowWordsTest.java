package dev.camwall.client.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.journal.Event;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowWordsTest {
    private static final Instant START = Instant.parse("2026-03-01T23:58:00Z");
    private static final RowWords WORDS = new RowWords(Words.ENGLISH, ZonedDateTime.parse("2026-03-02T01:00:00Z"));

    private static Event row(Event.Kind kind, Event.Outcome outcome, Integer seconds, String by) {
        return Event.open(1, kind, START, "Gate", "Door")
                .ended(seconds == null ? null : START.plusSeconds(seconds), outcome)
                .with(row -> {
                    row.by = by;
                    row.last = START.plusSeconds(7);
                });
    }

    @ParameterizedTest
    @CsvSource({
        "ALARM, ACKNOWLEDGED, 30, Anna (screen 1), Acknowledged by Anna at 23:58:30",
        "ALARM, SNOOZED, 150, http, Snoozed by the page or API at Mon 2 Mar  00:00:30",
        "ALARM, MISSED, 300, Ben (http), 'Missed, and read by Ben'",
        "OUTAGE, OPEN, , '', Down for 1 h 2 min so far",
        "OUTAGE, UNKNOWN, , '', Was down for at least 7 s",
        "CLIP, FAILED, 1, Anna (screen 1), Not saved",
        "SHIFT, DONE, 3660, Anna (screen 1), Anna was on duty for 1 h 1 min"
    })
    void status_saysHowLongWhoAndWhen(
            Event.Kind kind, Event.Outcome outcome, Integer seconds, String by, String status) {
        assertThat(WORDS.status(row(kind, outcome, seconds, by))).isEqualTo(status);
    }

    @Test
    void text_ofTampering_isTranslated() {
        RowWords german = new RowWords(Words.of(Locale.GERMAN), WORDS.now());
        assertThat(german.text(Event.open(1, Event.Kind.TAMPER, START, "Gate", "covered")))
                .isEqualTo("Kamera verdeckt");
    }

    @Test
    void status_withNobodySignedIn_translatesTheWay() {
        RowWords german = new RowWords(Words.of(Locale.GERMAN), WORDS.now());
        assertThat(german.status(row(Event.Kind.CHANGE, Event.Outcome.DONE, 0, "file")))
                .isEqualTo("Von Datei");
    }

    @Test
    void row_ofAnyKindAndOutcome_hasWordsWithEveryValueFilledIn() {
        for (Event.Kind kind : Event.Kind.values()) {
            for (Event.Outcome outcome : Event.Outcome.values()) {
                Event row = row(kind, outcome, 5, "");
                assertThat(List.of(WORDS.kind(row), WORDS.title(row), WORDS.status(row)))
                        .noneMatch(words -> words.isBlank() || words.contains("{"));
            }
        }
    }
}
