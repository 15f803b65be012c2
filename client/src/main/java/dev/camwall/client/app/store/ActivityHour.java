package dev.camwall.client.app.store;

import dev.camwall.media.archive.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * One camera's activity in one hour, which takes 450 bytes at most, however busy the camera is.
 *
 * @param hour counted from 1970
 * @param seconds a bit for each of the hour's; nobody changes it
 */
record ActivityHour(long hour, String camera, BitSet seconds) {
    static final int SECONDS = 3600;

    static long hourOf(long epochSecond) {
        return Math.floorDiv(epochSecond, SECONDS);
    }

    /** With each second that the span touches. */
    static List<ActivityHour> allOf(String camera, Span span) {
        long first = span.start().getEpochSecond();
        long last = Math.max(first, span.end().minusNanos(1).getEpochSecond());
        List<ActivityHour> hours = new ArrayList<>();
        for (long hour = hourOf(first); hour <= hourOf(last); hour++) {
            BitSet seconds = new BitSet();
            seconds.set((int) Math.max(0, first - hour * SECONDS), (int) Math.min(SECONDS, last + 1 - hour * SECONDS));
            hours.add(new ActivityHour(hour, camera, seconds));
        }
        return hours;
    }

    ActivityHour plus(ActivityHour other) {
        BitSet both = (BitSet) seconds.clone();
        both.or(other.seconds);
        return new ActivityHour(hour, camera, both);
    }
}
