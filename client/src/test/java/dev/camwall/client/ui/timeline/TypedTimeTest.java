package dev.camwall.client.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.ui.kit.Words;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedTimeTest {
    /** A Tuesday, two days after the clocks went back. */
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2026-10-27T15:30+01:00[Europe/Berlin]");

    private static TypedTime read(String text) {
        return TypedTime.of(text, NOW.toLocalDate(), NOW, Words.ENGLISH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            14:10                     | 2026-10-27T14:10+01:00
            1410                      | 2026-10-27T14:10+01:00
            14.10                     | 2026-10-27T14:10+01:00
            14h10                     | 2026-10-27T14:10+01:00
            14 10                     | 2026-10-27T14:10+01:00
            １４：１０                | 2026-10-27T14:10+01:00
            14                        | 2026-10-27T14:00+01:00
            141005                    | 2026-10-27T14:10:05+01:00
            14:10:05.25               | 2026-10-27T14:10:05.250+01:00
            2:10 PM                   | 2026-10-27T14:10+01:00
            12am                      | 2026-10-27T00:00+01:00
            02:10                     | 2026-10-27T02:10+01:00
            2:10                      | 2026-10-27T02:10+01:00 2026-10-27T14:10+01:00
            23:30                     | 2026-10-26T23:30+01:00
            Yesterday, at 14:10       | 2026-10-26T14:10+01:00
            14:10 yesterday           | 2026-10-26T14:10+01:00
            sat 14:10                 | 2026-10-24T14:10+02:00
            Tuesday 16:00             | 2026-10-20T16:00+02:00
            2026-10-03 14:10          | 2026-10-03T14:10+02:00
            2026-10-03T14:10:00Z      | 2026-10-03T16:10+02:00
            2026-10-03T14:10          | 2026-10-03T14:10+02:00
            3.10.2026 14:10           | 2026-10-03T14:10+02:00
            3 Oct 2026                | 2026-10-03T00:00+02:00
            Sat 3 Oct  14:10:05       | 2026-10-03T14:10:05+02:00
            October 3rd, 2 pm         | 2026-10-03T14:00+02:00
            24 dec 18:00              | 2025-12-24T18:00+01:00
            10/23 14:10               | 2026-10-23T14:10+02:00
            3/4/2026 14:10            | 2026-04-03T14:10+02:00 2026-03-04T14:10+01:00
            sun 02:30                 | 2026-10-25T02:30+02:00 2026-10-25T02:30+01:00
            20 min ago                | 2026-10-27T15:10+01:00
            -1h 30m                   | 2026-10-27T14:00+01:00
            """)
    void of_asPeopleTypeIt_givesEveryMeaning(String text, String meanings) {
        assertThat(read(text).meanings().stream()
                        .map(at -> at.atZone(NOW.getZone()).toOffsetDateTime().toString()))
                .containsExactly(meanings.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "25:00, no such",
        "30 feb 10:00, no such",
        "today 23:00, future",
        "2026-03-29 02:30, clocks went forward",
        "99999 weeks ago, too long ago",
        "the dock, not a time"
    })
    void of_noTimeInThePast_namesTheCause(String text, String cause) {
        assertThat(read(text).meanings()).isEmpty();
        assertThat(read(text).problem()).contains(cause);
    }

    @Test
    void of_whatAFieldOffersAroundTheRepeatedHour_isThatInstantAlone() {
        for (int minutes = 0; minutes < 240; minutes += 10) {
            Instant at = Instant.parse("2026-10-24T23:00:07Z").plusSeconds(60L * minutes);
            assertThat(read(TypedTime.written(at.atZone(NOW.getZone()))).meanings())
                    .containsExactly(at);
        }
    }

    @Test
    void of_anyText_hasAMeaningOrAProblem() {
        Random random = new Random(1);
        List<String> parts =
                List.of("0", "1", "29", "31", "2026", ":", ".", "-", "/", " ", "t", "z", "+", "pm", "h", "feb", "ago");
        for (int i = 0; i < 5000; i++) {
            String text = random.ints(random.nextInt(9), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            assertThat(read(text).meanings().isEmpty())
                    .as(text)
                    .isNotEqualTo(read(text).problem().isEmpty());
        }
    }
}
