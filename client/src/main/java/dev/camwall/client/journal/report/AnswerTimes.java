package dev.camwall.client.journal.report;

import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** How long some alarms waited for their answers. With none, both times are null. */
record AnswerTimes(
        int count, @Nullable Double medianSeconds, @Nullable Double worstSeconds) {
    static AnswerTimes of(LongStream millis) {
        long[] sorted = millis.sorted().toArray();
        int count = sorted.length;
        return count == 0
                ? new AnswerTimes(0, null, null)
                : new AnswerTimes(
                        count,
                        Report.secondsOf((sorted[(count - 1) / 2] + sorted[count / 2]) / 2),
                        Report.secondsOf(sorted[count - 1]));
    }
}
