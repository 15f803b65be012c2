package dev.camwall.decoder.pace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;

class PacerTest {
    private static final long MILLI = 1_000_000;
    private static final int STEP_MILLIS = 40;

    /** When each picture goes out, in milliseconds, given when each is read. */
    private static long[] play(Pacing pacing, int count, IntToLongFunction readAtMillis) {
        Pacer pacer = new Pacer(pacing);
        long[] out = new long[count];
        int read = 0;
        int released = 0;
        for (long now = 0; released < count; now++) {
            while (read < count && readAtMillis.applyAsLong(read) <= now) {
                pacer.onRead(MILLI * STEP_MILLIS * read++, now * MILLI);
            }
            while (released < read && pacer.waitNanos(MILLI * STEP_MILLIS * released, now * MILLI) <= 0) {
                out[released++] = now;
            }
        }
        return out;
    }

    private static void assertEvenFrom(int first, long[] out) {
        for (int i = first + 1; i < out.length; i++) {
            assertThat(out[i] - out[i - 1]).as("gap before %d", i).isEqualTo(STEP_MILLIS);
        }
    }

    @Test
    void continuous_withJitter_comesOutEven() {
        assertEvenFrom(0, play(Pacing.CONTINUOUS, 500, i -> i * 40L + i % 3 * 30L));
    }

    @Test
    void continuous_openingWithABurst_jumpsToTheEdgeAtOnce() {
        long[] out = play(Pacing.CONTINUOUS, 500, i -> Math.max(0, i * 40L - 4000));
        assertThat(out[100]).isLessThanOrEqualTo(250);
        assertThat(out[499]).isEqualTo(499 * 40 - 4000 + 100);
    }

    @Test
    void continuous_withAFastClock_neverFallsBehind() {
        long[] out = play(Pacing.CONTINUOUS, 5000, i -> i * 38L);
        for (int i = 0; i < out.length; i++) {
            assertThat(out[i] - i * 38L).isBetween(0L, 250L);
        }
    }

    @Test
    void continuous_afterAStall_showsItAndCatchesUp() {
        long[] out = play(Pacing.CONTINUOUS, 300, i -> i >= 100 && i < 175 ? 7000 : i * 40L);
        assertThat(out[100]).isEqualTo(7000);
        assertThat(out[180]).isEqualTo(180 * 40 + 100);
    }

    @Test
    void anyLive_onASlowLink_showsAGrowingDelay() {
        for (Pacing pacing : List.of(Pacing.CONTINUOUS, Pacing.FRAGMENTS)) {
            assertThat(play(pacing, 1000, i -> i * 50L)[999]).isEqualTo(999 * 50);
        }
    }

    @Test
    void fragments_ofASecondEach_comeOutEven() {
        assertEvenFrom(0, play(Pacing.FRAGMENTS, 500, i -> i / 25 * 1000L));
    }

    @Test
    void segments_howeverEarlyTheyAreRead_goOutAtTheirStatedTimes() {
        long[] out = play(Pacing.SEGMENTS, 1000, i -> Math.max(0, i / 50 * 2000L - 20_000));
        assertThat(out[0]).isZero();
        assertEvenFrom(0, out);
    }

    @Test
    void file_readAllAtOnce_keepsItsPace() {
        assertEvenFrom(0, play(Pacing.FILE, 1000, i -> 0));
    }
}
