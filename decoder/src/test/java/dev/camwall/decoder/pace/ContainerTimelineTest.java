package dev.camwall.decoder.pace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ContainerTimelineTest {
    private final ContainerTimeline timeline = new ContainerTimeline();

    private ContainerTimeline.Times place(long time, long waited) {
        return timeline.place(time, time, 3600, false, waited);
    }

    @Test
    void place_overTheWrapOfMpegTs_goesOnEvenly() {
        long before = place((1L << 33) - 3600, 0).presentation();
        assertThat(place(0, 0).presentation()).isEqualTo(before + 3600);
    }

    @Test
    void place_afterAJump_goesOnByTheTimeWaited() {
        place(0, 0);
        assertThat(place(900_000_000, 180_000)).isEqualTo(new ContainerTimeline.Times(180_000, 2_000_000_000, true));
    }

    @Test
    void place_afterAPauseAsLongAsTheGap_seesNoJump() {
        place(0, 0);
        assertThat(place(1_800_000, 1_790_000))
                .isEqualTo(new ContainerTimeline.Times(1_800_000, 20_000_000_000L, false));
    }

    @Test
    void place_reorderedWithoutDecodingTimes_neverDecodesBackwards() {
        List<ContainerTimeline.Times> times = LongStream.of(0, 10_800, 3600, 7200)
                .mapToObj(time -> timeline.place(time, ContainerTimeline.UNKNOWN, 0, time == 0, 0))
                .toList();
        assertThat(times).extracting(ContainerTimeline.Times::presentation).containsExactly(0L, 10_800L, 3600L, 7200L);
        assertThat(times).extracting(ContainerTimeline.Times::decodeNanos).isSorted();
        assertThat(times).noneMatch(ContainerTimeline.Times::jumped);
    }
}
