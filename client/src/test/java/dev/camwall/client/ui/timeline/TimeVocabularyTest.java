package dev.camwall.client.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.model.Language;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TimeVocabularyTest {
    /** A Tuesday. */
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2026-11-24T15:30+01:00[Europe/Berlin]");

    private static List<LocalDateTime> read(String text, Locale locale) {
        return TypedTime.of(text, NOW.toLocalDate(), NOW, Words.of(locale)).meanings().stream()
                .map(at -> LocalDateTime.ofInstant(at, NOW.getZone()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            de    | Gestern um 14:10 Uhr      | 11-23T14:10
            de    | 14 Uhr 10                 | 11-24T14:10
            de    | vor 2 Stunden             | 11-24T13:30
            de    | vor 1 Std. 5 Min.         | 11-24T14:25
            de    | 3. März 14:10             | 03-03T14:10
            de    | Sa 14:10                  | 11-21T14:10
            fr    | aujourd’hui à 14h10       | 11-24T14:10
            fr    | hier 14 h 10              | 11-23T14:10
            fr    | 14h                       | 11-24T14:00
            fr    | il y a 14h                | 11-24T01:30
            fr    | le 1er aout 14:10         | 08-01T14:10
            fr    | samedi 14:10              | 11-21T14:10
            es    | ayer a las 14:10 h        | 11-23T14:10
            es    | hace 2 días               | 11-22T15:30
            es    | 4 de enero de 2026 14:10  | 01-04T14:10
            pt    | ontem às 14h              | 11-23T14:00
            pt    | 30 seg atrás              | 11-24T15:29:30
            pt    | seg 14:10                 | 11-23T14:10
            pt    | sexta 14:10               | 11-20T14:10
            zh    | 昨天14点10分              | 11-23T14:10
            zh    | 昨天下午3点半             | 11-23T15:30
            zh    | 2个小时前                 | 11-24T13:30
            zh    | 11月3日 14：10            | 11-03T14:10
            zh    | 2026年1月4日14点          | 01-04T14:00
            zh    | 周六 14:10                | 11-21T14:10
            zh    | 3/4 14:10                 | 03-04T14:10
            en-US | 3/4 14:10                 | 03-04T14:10
            en-GB | 3/4 14:10                 | 04-03T14:10
            """)
    void of_inTheWallsLanguage_meansThisFirst(String tag, String typed, String meant) {
        assertThat(read(typed, Locale.forLanguageTag(tag))).first().isEqualTo(LocalDateTime.parse("2026-" + meant));
    }

    @ParameterizedTest
    @EnumSource
    void of_theExamplesEnglishAndWhatTheFieldsOffer_areUnderstood(Language language) {
        Words words = Words.of(language.locale());
        LocalDateTime lastNight = LocalDateTime.parse("2026-11-23T23:30");
        assertThat(List.of(
                        words.get("typed.example.day"),
                        "yesterday at 23:30",
                        "23 Nov 23:30",
                        TypedTime.written(lastNight.atZone(NOW.getZone()))))
                .allSatisfy(typed -> assertThat(read(typed, words.locale())).containsExactly(lastNight));
        assertThat(List.of(words.get("typed.example.ago"), "20 min ago"))
                .allSatisfy(typed -> assertThat(read(typed, words.locale()))
                        .containsExactly(NOW.toLocalDateTime().minusMinutes(20)));
    }

    @ParameterizedTest
    @CsvSource({"en, MONDAY", "de, MONDAY", "en-US, SUNDAY", "pt-BR, SUNDAY", "fr-FR, MONDAY"})
    void calendar_inARegion_startsOnItsWeekday(String tag, DayOfWeek first) {
        MonthGrid grid = new MonthGrid(
                YearMonth.from(NOW), Words.of(Locale.forLanguageTag(tag)).firstWeekday());

        assertThat(grid.days().get(0).getDayOfWeek()).isEqualTo(first);
    }
}
