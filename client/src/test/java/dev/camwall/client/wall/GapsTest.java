package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.TestClock;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GapsTest {
    private final TestClock clock = new TestClock();
    private final CalendarClock calendar = new CalendarClock(clock, clock);
    private final FakeJournal journal = new FakeJournal();
    private final History history = new History(journal, List.of(), 0, Instant.EPOCH);

    @Test
    void calendar_thatJumpsAhead_isAGapOnlyIfTheComputerSlept(@TempDir Path folder) throws IOException {
        Path uptime = Files.writeString(folder.resolve("uptime"), "100.25 180.00\n");
        Gaps gaps = new Gaps(history, calendar, new SleepMeter(clock, uptime));

        clock.setCalendar(Duration.ofMinutes(10));
        assertThat(gaps.onCalendarStep(calendar.follow())).isZero();
        assertThat(journal.rows()).isEmpty();

        clock.setCalendar(Duration.ofHours(2));
        Files.writeString(uptime, "7300.25 180.00\n");
        assertThat(gaps.onCalendarStep(calendar.follow())).hasHours(2);

        assertThat(journal.rows())
                .extracting(Event::text, Event::start, Event::end)
                .containsExactly(tuple(
                        "For 2 h 0 min the wall was paused while the computer slept",
                        clock.instant().minusSeconds(7200),
                        clock.instant()));
    }
}
