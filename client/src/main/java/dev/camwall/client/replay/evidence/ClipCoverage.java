package dev.camwall.client.replay.evidence;

import dev.camwall.client.camera.Ages;
import dev.camwall.client.camera.ring.Recording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Says which of the time around an alarm a recording lacks. */
public final class ClipCoverage {
    /** A camera's clock and its pace leave this much uncertain. */
    private static final long SLACK_NANOS = 1_500_000_000;

    private ClipCoverage() {}

    /** Empty if it lacks nothing. The cause, if there is one, completes "cut short as". */
    public static String missingFrom(
            Recording recording, long alarmNanos, long beforeNanos, long afterNanos, String cause) {
        List<String> parts = new ArrayList<>();
        long first = recording.takenNanos(0) - alarmNanos;
        long last = recording.takenNanos(recording.size() - 1) - alarmNanos;
        if (first > Math.min(0, SLACK_NANOS - beforeNanos) && beforeNanos > 0) {
            parts.add("starts " + fromAlarm(first));
        }
        long lost = 0;
        for (int unit = 1; unit < recording.size(); unit++) {
            long step = recording.takenNanos(unit) - recording.takenNanos(unit - 1);
            lost += recording.followsGap(unit) && step > SLACK_NANOS ? step : 0;
        }
        if (lost > 0) {
            parts.add("lacks " + Ages.words(Duration.ofNanos(lost)) + " in between");
        }
        if (last < afterNanos - SLACK_NANOS) {
            parts.add("ends " + fromAlarm(last) + (cause.isEmpty() ? "" : ", cut short as " + cause));
        }
        return String.join("; ", parts);
    }

    private static String fromAlarm(long nanos) {
        return Ages.words(Duration.ofNanos(Math.abs(nanos)).plusMillis(500)) + (nanos < 0 ? " before" : " after")
                + " the alarm";
    }
}
