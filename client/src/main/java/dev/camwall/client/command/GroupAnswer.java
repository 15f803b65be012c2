package dev.camwall.client.command;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * An answer given at one wall, for the other walls of its groups. They have IDs of their own, so it goes by text and priority.
 *
 * @param text null for a snooze that began or ended with no alarm
 * @param snooze null for a plain acknowledgement or an undo
 * @param undoneAfter null unless this is an undo; then for how long the answer had stood
 */
public record GroupAnswer(
        String camera,
        @Nullable String text,
        int priority,
        @Nullable Duration snooze,
        @Nullable Duration undoneAfter) {
    public GroupAnswer(String camera, @Nullable String text, int priority, @Nullable Duration snooze) {
        this(camera, text, priority, snooze, null);
    }

    /** Whether it is about an alarm of its camera with this text and priority. */
    public boolean means(String alarmText, int alarmPriority) {
        return alarmPriority <= priority && (text == null || text.equals(alarmText));
    }

    /** Whether this undoes an earlier answer, or ends the snooze that it began. */
    public boolean takesBack(GroupAnswer earlier) {
        boolean endsSnooze = Duration.ZERO.equals(snooze) && earlier.snooze != null;
        return (undoneAfter != null || endsSnooze)
                && camera.equals(earlier.camera)
                && (text == null || text.equals(earlier.text));
    }
}
