package dev.camwall.protocol.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RtpTimelineTest {
    private static final long FRAME = 40_000_000;

    private final RtpTimeline timeline = new RtpTimeline(90_000);

    @Test
    void place_throughSeveralWraps_keepsCounting() {
        for (long minute = 0; minute < 3000; minute++) {
            long ticks = minute * 60 * 90_000;
            assertThat(timeline.place((int) (ticks - 77), minute * 1500 * FRAME))
                    .isEqualTo((1L << 32) - 77 + ticks);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-90_000, -900_000, 180_000, Integer.MAX_VALUE})
    void place_clockJumps_goesOnByArrivalTime(int jump) {
        timeline.place(0, 0);
        assertThat(timeline.place(3600 + jump, FRAME)).isEqualTo(3600);
        assertThat(timeline.place(7200 + jump, FRAME + 5)).isEqualTo(7200);
    }

    @Test
    void place_clockStandsStill_goesOnByArrivalTime() {
        assertThat(LongStream.range(0, 6).map(picture -> timeline.place(0, picture * FRAME)))
                .containsExactly(0L, 0L, 0L, 3600L, 7200L, 10_800L);
    }

    @Test
    void place_reorderedPictures_keepsTheirTimes() {
        timeline.place(0, 0);
        assertThat(timeline.place(10_800, FRAME)).isEqualTo(10_800);
        assertThat(timeline.place(3600, 2 * FRAME)).isEqualTo(3600);
    }

    @Test
    void place_cameraSkipsItsBacklogAfterAStall_keepsTheSkip() {
        timeline.place(0, 0);
        assertThat(timeline.place(3600, 100 * FRAME)).isEqualTo(3600);
        assertThat(timeline.place(101 * 3600, 101 * FRAME)).isEqualTo(101 * 3600);
    }
}
