package dev.camwall.client.journal;

import dev.camwall.config.yaml.Names;
import dev.camwall.media.base.Named;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One row of the history. A text that does not apply is empty, and a number 0.
 *
 * @param end null while it is open, or if nobody saw it end
 * @param count how often it was triggered
 * @param source of an alarm: the rule, camera event or text that makes others the same kind. Of a saved file: when its
 *     pictures were taken, as an ISO 8601 interval. Of an open shift: a stamp of the guard's password, if one was given.
 * @param last when it was last triggered, or if nobody saw it end, when it was last known to hold
 * @param by who answered the alarm, read that it was missed, accepted the view, asked for the file, or acted, as an
 *     {@link Actor}
 * @param note a person's; on a clip that has none, what is missing from it
 * @param alarm the row of the alarm that caused this clip
 * @param file the absolute path of a clip or a snapshot
 */
public record Event(
        long id,
        Kind kind,
        Instant start,
        @Nullable Instant end,
        String camera,
        String text,
        Outcome outcome,
        int count,
        int priority,
        String source,
        Instant last,
        String by,
        String note,
        long alarm,
        String file) {
    /** The names of this and the next are stored, in lower case. */
    public enum Kind implements Named {
        ALARM,
        /** A trigger that raised no alarm. Its outcome says why. */
        IGNORED,
        OUTAGE,
        /** The camera was covered, blurred or moved, as its text says. The journal may have its two pictures. */
        TAMPER,
        CLIP,
        SNAPSHOT,
        /** The wall itself was paused, stuck or off. It has no camera, like the next. */
        GAP,
        TROUBLE,
        /** From a guard's signing in at the wall to the signing off. It and all below it are acts. */
        SHIFT,
        /** A guard has handed over. With a note, it is open until somebody has read that. */
        HANDOVER,
        /** On the page, like the next. */
        SIGN_IN,
        SIGN_OUT,
        LOOK_BACK,
        STEER,
        /** A saved file was fetched. */
        DOWNLOAD,
        /** Of the wall's file. */
        CHANGE,
        /** A command whose giver no other row would name, such as a note or an undo. */
        COMMAND;

        /** Whether it tells of what somebody did, and not of what happened to the site or the wall. */
        public boolean isAct() {
            return compareTo(SHIFT) >= 0;
        }
    }

    /** How it ended. */
    public enum Outcome implements Named {
        OPEN,
        ACKNOWLEDGED,
        SNOOZED,
        /** Nobody answered it in time. It counts as unread while {@code by} is empty. */
        MISSED,
        DISARMED,
        TOO_OLD,
        DUPLICATE,
        /** The wall has no camera of that name. */
        NO_CAMERA,
        RECOVERED,
        /** Somebody has accepted the camera's new view. */
        ACCEPTED,
        /** The wall stopped, or the camera left its file. */
        UNKNOWN,
        SAVED,
        /** Saved, without some of what it should hold. */
        PARTIAL,
        FAILED,
        /** By {@code evidence.keep}. */
        DELETED,
        /** Of an act. */
        DONE
    }

    /** A row that is being made or changed. */
    public static final class Draft {
        public Instant start;
        public @Nullable Instant end;
        public String camera;
        public String text;
        public Outcome outcome;
        public int count;
        public int priority;
        public String source;
        public Instant last;
        public String by;
        public String note;
        public long alarm;
        public String file;

        private Draft(Event row) {
            start = row.start;
            end = row.end;
            camera = row.camera;
            text = row.text;
            outcome = row.outcome;
            count = row.count;
            priority = row.priority;
            source = row.source;
            last = row.last;
            by = row.by;
            note = row.note;
            alarm = row.alarm;
            file = row.file;
        }
    }

    public static Event open(long id, Kind kind, Instant start, String camera, String text) {
        return new Event(id, kind, start, null, camera, text, Outcome.OPEN, 1, 0, "", start, "", "", 0, "");
    }

    public Event with(Consumer<Draft> change) {
        Draft to = new Draft(this);
        change.accept(to);
        // The calendar may have been set back meanwhile.
        Instant ending = to.end != null && to.end.isBefore(to.start) ? to.start : to.end;
        return new Event(
                id,
                kind,
                to.start,
                ending,
                to.camera,
                to.text,
                to.outcome,
                to.count,
                to.priority,
                to.source,
                to.last,
                to.by,
                to.note,
                to.alarm,
                to.file);
    }

    public Event ended(@Nullable Instant when, Outcome how) {
        return with(row -> {
            row.end = when;
            row.outcome = how;
        });
    }

    /** Nobody saw it end, but it lasted until then at least. */
    public Event unwatchedFrom(Instant seen) {
        return ended(null, Outcome.UNKNOWN).with(row -> row.last = seen.isAfter(last) ? seen : last);
    }

    /** Whether it has a file, whole or in part. */
    public boolean isSaved() {
        return outcome == Outcome.SAVED || outcome == Outcome.PARTIAL;
    }

    /** Its camera, if it has one, and its text. */
    public String words() {
        return (camera.isEmpty() ? "" : camera + ": ") + Names.oneLine(text);
    }
}
