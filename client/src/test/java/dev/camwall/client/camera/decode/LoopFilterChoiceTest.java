package dev.camwall.client.camera.decode;

import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** GOPs of 2 s. */
class LoopFilterChoiceTest {
    private final LoopFilterChoice choice = new LoopFilterChoice();
    private long now;

    private void gop(int units, int late, boolean gaveUpFrames) {
        now += 2 * SECOND;
        choice.review(new DecodePeriod(2 * SECOND, units, 1000, units, late, SECOND, gaveUpFrames), now);
    }

    private int secondsToRecover() {
        gop(50, 50, false);
        int seconds = 0;
        for (; choice.skips() && seconds < 100; seconds += 2) {
            gop(50, 0, false);
        }
        return seconds;
    }

    @ParameterizedTest
    @CsvSource({
        "50, 0, false, false",
        "50, 20, false, false",
        "50, 30, false, true",
        "50, 0, true, true",
        "250, 250, true, false"
    })
    void skips_forAStandingQueueOrLostFrames_unlessGopsAreLong(int units, int late, boolean gaveUp, boolean skips) {
        gop(units, late, gaveUp);
        assertThat(choice.skips()).isEqualTo(skips);
    }

    @Test
    void filter_thatProvesTooMuchAgain_isTriedMoreRarelyUntilACalmMinute() {
        assertThat(IntStream.range(0, 5).map(time -> secondsToRecover())).containsExactly(4, 8, 16, 32, 32);

        IntStream.range(0, 30).forEach(time -> gop(50, 0, false));
        assertThat(secondsToRecover()).isEqualTo(4);
    }

    @Test
    void filter_afterOneLongOverload_isBackSoon() {
        IntStream.range(0, 100).forEach(time -> gop(50, 50, true));
        assertThat(secondsToRecover()).isEqualTo(4);
    }
}
