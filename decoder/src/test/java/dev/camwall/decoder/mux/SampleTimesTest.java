package dev.camwall.decoder.mux;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SampleTimesTest {
    private static List<SampleTimes.Sample> samplesOf(List<Long> presentations) {
        SampleTimes times = new SampleTimes();
        List<SampleTimes.Sample> samples = new ArrayList<>();
        for (int i = 0; i < presentations.size(); i++) {
            times.add(presentations.get(i));
            if (i + 1 >= SampleTimes.LOOK_AHEAD) {
                samples.add(times.next());
            }
        }
        while (samples.size() < presentations.size()) {
            samples.add(times.next());
        }
        return samples;
    }

    @Test
    void next_withChangingReorderingAndGaps_keepsEachPresentationAndDecodesBeforeIt() {
        Random random = new Random(1);
        List<Long> presentations = new ArrayList<>();
        for (long time = 0; presentations.size() < 5000; time += random.nextInt(20) == 0 ? 900_000 : 0) {
            int bFrames = presentations.size() < 50 ? 0 : random.nextInt(8);
            presentations.add(time + 3600L * bFrames);
            for (int i = 0; i < bFrames; i++) {
                presentations.add(time + 3600L * i);
            }
            time += 3600L * (bFrames + 1);
        }

        List<SampleTimes.Sample> samples = samplesOf(presentations);

        assertThat(samples).extracting(SampleTimes.Sample::presentation).isEqualTo(presentations);
        assertThat(samples).allMatch(sample -> sample.decoding() <= sample.presentation());
        assertThat(samples.stream().map(SampleTimes.Sample::decoding).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void next_ofPicturesWithOneTime_movesThemATickApart() {
        assertThat(samplesOf(List.of(0L, 0L, 0L, 3600L)))
                .extracting(SampleTimes.Sample::presentation)
                .containsExactly(0L, 1L, 2L, 3600L);
    }
}
