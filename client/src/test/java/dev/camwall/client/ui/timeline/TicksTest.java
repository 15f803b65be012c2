package dev.camwall.client.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.geometry.Rect;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;

class TicksTest {
    private static List<String> labels(String start, Duration length, String zone, int most) {
        return Ticks.of(new TimeScale(Instant.parse(start), length), ZoneId.of(zone), most, Words.ENGLISH).stream()
                .map(Ticks.Tick::label)
                .filter(label -> !label.isEmpty())
                .toList();
    }

    @Test
    void of_hourThatComesTwice_saysWhichIsWhich() {
        assertThat(labels("2026-10-24T22:00:00Z", Duration.ofHours(5), "Europe/Berlin", 5))
                .containsExactly("Sun 25 Oct", "01:00", "02:00 CEST", "02:00 CET", "03:00");
    }

    @Test
    void of_hourThatIsLeftOut_hasNoLabel() {
        assertThat(labels("2026-03-29T00:00:00Z", Duration.ofHours(3), "Europe/Berlin", 3))
                .containsExactly("01:00", "03:00", "04:00");
    }

    @Test
    void of_dayThatStartsAtOne_isStillMarked() {
        assertThat(labels("2026-09-05T00:00:00Z", Duration.ofDays(3), "America/Santiago", 3))
                .containsExactly("Sat 5 Sep", "Sun 6 Sep", "Mon 7 Sep");
    }

    @Test
    void of_zoneThatIsNoWholeHourOff_marksLocalHoursAndMondays() {
        assertThat(labels("2026-01-01T00:00:00Z", Duration.ofHours(2), "Asia/Kathmandu", 2))
                .containsExactly("06:00", "07:00");
        assertThat(labels("2026-01-01T00:00:00Z", Duration.ofDays(14), "Asia/Kathmandu", 3))
                .containsExactly("Mon 5 Jan", "Mon 12 Jan");
    }

    @Test
    void of_everyZoom_hasAFewLabelsAndKeepsItsFixedInstant() {
        Instant change = Instant.parse("2026-04-04T15:00:00Z");
        Rect track = new Rect(100, 0, 1000, 10);
        TimeScale scale = TimeScale.around(change, 0.3, TimeScale.LONGEST);
        for (int notch = 0; notch < 40; notch++, scale = scale.zoomed(1.5, change)) {
            List<String> labels = labels(scale.start().toString(), scale.length(), "Australia/Lord_Howe", 11);
            assertThat(labels).as("%s", scale).hasSizeBetween(2, 12);
            assertThat(scale.xOf(change, track)).isEqualTo(400);
        }
        assertThat(scale.length()).isEqualTo(TimeScale.SHORTEST);
    }
}
