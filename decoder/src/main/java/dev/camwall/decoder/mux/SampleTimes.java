package dev.camwall.decoder.mux;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** RTP has only presentation times. An MP4 needs decoding times too, which rise and are never the later of the two. */
final class SampleTimes {
    private final long[] presentation;
    private final long[] sorted;
    private final long lead;
    private final long lastDuration;

    private SampleTimes(long[] presentation, long[] sorted, long lead, long lastDuration) {
        this.presentation = presentation;
        this.sorted = sorted;
        this.lead = lead;
        this.lastDuration = lastDuration;
    }

    /** The earliest picture is at 0. Pictures that a camera gave one time are moved a tick apart. */
    static SampleTimes of(long[] timestamps, long usualDuration) {
        int count = timestamps.length;
        int[] order = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingLong(i -> timestamps[i]))
                .mapToInt(i -> i)
                .toArray();
        long[] sorted = new long[count];
        long[] presentation = new long[count];
        for (int rank = 1; rank < count; rank++) {
            sorted[rank] = Math.max(sorted[rank - 1] + 1, timestamps[order[rank]] - timestamps[order[0]]);
            presentation[order[rank]] = sorted[rank];
        }
        long lead = IntStream.range(0, count)
                .mapToLong(i -> sorted[i] - presentation[i])
                .max()
                .orElse(0);
        return new SampleTimes(
                presentation, sorted, lead, count < 2 ? usualDuration : sorted[count - 1] - sorted[count - 2]);
    }

    long presentation(int unit) {
        return presentation[unit];
    }

    long decoding(int unit) {
        return sorted[unit] - lead;
    }

    long duration(int unit) {
        int rank = Arrays.binarySearch(sorted, presentation[unit]);
        return rank + 1 < sorted.length ? sorted[rank + 1] - sorted[rank] : lastDuration;
    }
}
