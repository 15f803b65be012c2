package dev.camwall.client.camera.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerClockTest {
    @ParameterizedTest
    @CsvSource({"0, 0, 0", "300, 0, 0", "-40000, -40000, -40000", "7200000, 7200000, 7200000", "2500, 2350, 2650"})
    void offset_afterTheClockIsSet_closesInOnIt(long aheadMillis, long least, long most) {
        ServerClock clock = new ServerClock();
        Instant now = RecorderSite.ORIGIN;
        clock.onReply(now, now.plusSeconds(90), now.plusMillis(10));
        assertThat(clock.offset().orElseThrow().toSeconds()).isEqualTo(90);

        for (int reply = 0; reply < 50; reply++) {
            now = now.plusMillis(1370);
            clock.onReply(now, now.plusMillis(5 + aheadMillis).truncatedTo(ChronoUnit.SECONDS), now.plusMillis(10));
        }

        assertThat(clock.offset().orElseThrow().toMillis()).isBetween(least, most);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 990", "600, 0", "-900, 0"})
    void offset_withinTheRoundingOfADate_isAlwaysZero(long aheadMillis, long ageOfDateMillis) {
        ServerClock clock = new ServerClock();
        for (int reply = 0; reply < 100; reply++) {
            Instant now = RecorderSite.ORIGIN.plusMillis(1370L * reply);
            Instant date = now.plusMillis(aheadMillis - ageOfDateMillis).truncatedTo(ChronoUnit.SECONDS);
            clock.onReply(now, date, now.plusMillis(2));

            assertThat(clock.offset().orElseThrow()).isZero();
        }
    }
}
