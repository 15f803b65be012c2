package dev.camwall.client.camera.decode;

import static dev.camwall.client.Units.MILLI;
import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.decoder.pool.IdleCores;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameThreadsTest {
    /** Of 50 units in 2 s, 10 were decoded. */
    private static DecodePeriod troubled(int unitMillis) {
        return new DecodePeriod(2 * SECOND, 50, 1000, 10, 0, 10L * unitMillis * MILLI, true);
    }

    private static DecodePeriod well(int bytes) {
        return new DecodePeriod(2 * SECOND, 50, bytes, 50, 0, 1900 * MILLI, false);
    }

    private static IdleCores machine(int cores, double busyShare) {
        IdleCores idle = new IdleCores(cores, () -> busyShare);
        idle.sample(0);
        return idle;
    }

    @ParameterizedTest
    @CsvSource({
        "16, 0.1, 50, 2",
        "16, 0.1, 100, 4",
        "16, 0.1, 900, 8",
        "2, 0.3, 100, 2",
        "16, 1, 50, 1",
        "16, 0.1, 20, 1"
    })
    void review_framesGivenUp_addsThreadsOnlyForAHeavyStreamOnIdleCores(int cores, double busy, int millis, int count) {
        FrameThreads threads = new FrameThreads(machine(cores, busy));

        threads.review(new DecodePeriod(2 * SECOND, 50, 1000, 2, 0, 2L * millis * MILLI, true), false, 2 * SECOND);

        assertThat(threads.count()).isEqualTo(count);
    }

    @Test
    void review_heavyStreamThatKeepsUp_staysOnOne() {
        FrameThreads threads = new FrameThreads(machine(16, 0.1));
        threads.review(well(1000), false, 2 * SECOND);
        assertThat(threads.count()).isOne();
    }

    @Test
    void review_heavyStreamThatKeepsUpOnlyUnfiltered_getsThreadsInstead() {
        FrameThreads threads = new FrameThreads(machine(16, 0.1));
        threads.review(well(1000), true, 2 * SECOND);
        assertThat(threads.count()).isEqualTo(2);
    }

    @Test
    void review_twoHeavyStreams_doNotBothCountOnTheLastCore() {
        IdleCores idle = machine(4, 0.6);
        List<FrameThreads> both = List.of(new FrameThreads(idle), new FrameThreads(idle));
        both.forEach(threads -> threads.review(troubled(50), false, 2 * SECOND));
        assertThat(both).extracting(FrameThreads::count).containsExactly(2, 1);
    }

    @ParameterizedTest
    @CsvSource({"900, 60, 2", "400, 60, 1", "1000, 700, 1"})
    void review_later_goesBackToOneIfLighterOrAfterTheSpell(int bytes, int seconds, int count) {
        FrameThreads threads = new FrameThreads(machine(16, 0.1));
        threads.review(troubled(50), false, 2 * SECOND);

        threads.review(well(bytes), false, seconds * SECOND);

        assertThat(threads.count()).isEqualTo(count);
    }
}
