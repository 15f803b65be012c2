package dev.camwall.protocol.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalTimesTest {
    private final LocalTimes berlin = new LocalTimes(ZoneId.of("Europe/Berlin"));

    @ParameterizedTest
    @CsvSource({
        // In the order of recording, with one file over the change.
        "01:30-02:30 02:30-02:20 02:20-03:10, -90..70",
        "02:00-02:00 02:00-03:00, -60..60",
        // Sorted by what is written.
        "02:00-02:30 02:00-02:30 02:30-02:00 02:30-03:00, -60..60",
        "02:40-02:45 02:10-02:15, -20..-15 10..15",
    })
    void spansOf_filesOfTheRepeatedHour_fallInTheirOwnPass(String listed, String minutes) {
        Instant change = Instant.parse("2025-10-26T01:00:00Z");
        List<LocalTimes.Listed> files = Stream.of(listed.split(" "))
                .map(file -> new LocalTimes.Listed(local(file.substring(0, 5)), local(file.substring(6))))
                .toList();

        assertThat(Span.merged(berlin.spansOf(files), Duration.ZERO).stream()
                        .map(span -> Duration.between(change, span.start()).toMinutes() + ".."
                                + Duration.between(change, span.end()).toMinutes())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(minutes);
    }

    private static LocalDateTime local(String time) {
        return LocalDateTime.parse("2025-10-26T" + time);
    }
}
