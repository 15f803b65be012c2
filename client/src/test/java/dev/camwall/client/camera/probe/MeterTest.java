package dev.camwall.client.camera.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Units;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.AccessUnit;
import java.util.Random;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeterTest {
    /** A camera of 25 frames a second with a key frame every 2 s, which may open with a burst, and may reorder. */
    @ParameterizedTest
    @CsvSource({
        "1, 0, false",
        "1, 70, false",
        "1, 0, true",
        "3, 0, false",
        "3, 70, true",
        "11.25, 0, false",
        "0.84, 30, false",
        "0.33, 0, true",
        "0, 0, false"
    })
    void measures_atAnySpeedOfTheClock_areThoseOfRealTime(double speed, int burst, boolean reordered) {
        Random jitter = new Random(5);
        Meter meter = null;
        int frame = 0;
        for (; frame < 500 && (meter == null || !meter.hasEnough()); frame++) {
            int inGop = frame % 50;
            int place = !reordered || inGop == 0 || inGop == 49 ? frame : inGop % 4 == 1 ? frame + 3 : frame - 1;
            long arrival = Math.max(frame, burst) * 40_000_000L + jitter.nextLong(10_000_000);
            try (AccessUnit unit = Units.of(
                    inGop == 0 ? AccessUnit.Role.KEY : AccessUnit.Role.REFERENCE,
                    Math.round(place * 3600 * speed),
                    arrival,
                    1000,
                    false,
                    () -> {})) {
                meter = meter == null ? new Meter(unit) : meter;
                meter.count(unit);
            }
        }

        Findings.Measures measures = meter.measures(new Picture(64, 64, 1, ColorSpace.RGB), reordered, 0);
        Percentage close = Percentage.withPercentage(speed == 1 ? 0.001 : 1);
        assertThat(measures.fps()).isCloseTo(25, close);
        assertThat(measures.bitsPerSecond()).isCloseTo(200_000, close);
        assertThat(measures.keyIntervalSeconds()).isCloseTo(2, close);
        assertThat(meter.note().isPresent()).isEqualTo(speed != 1);
        assertThat(frame - burst).as("frames waited for").isLessThan(speed == 1 ? 55 : 130);
    }
}
