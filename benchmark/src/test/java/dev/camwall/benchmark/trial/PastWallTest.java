package dev.camwall.benchmark.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class PastWallTest {
    private static final Instant LOOP_START = Instant.parse("2026-03-01T00:00:00Z");

    @Test
    void errorsMillis_daysLaterAndAcrossTheLoopsSeam_areSmallAndSigned() {
        Instant at = LOOP_START.plus(Duration.ofDays(9)).plusMillis(10);

        double[] errors = PastWall.errorsMillis(
                new int[] {0, 249, 5}, at, camera -> LOOP_START.minusMillis(camera == 2 ? 127 : 0));

        assertThat(errors).containsExactly(-10, -50, 63);
        assertThat(PastWall.spread(errors)).isEqualTo(113);
    }

    @Test
    void spread_tileWithNoPicture_isInfinite() {
        assertThat(PastWall.spread(PastWall.errorsMillis(new int[] {0, -1}, LOOP_START, camera -> LOOP_START)))
                .isInfinite();
    }
}
