package dev.camwall.client.journal;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line of the history. The history file stores it under these names.
 *
 * @param end null while it is open, or if nobody saw it end
 * @param count how often an alarm was raised; otherwise 1
 */
public record Event(
        long id,
        Kind kind,
        Instant start,
        @JsonSetter(nulls = Nulls.SET) @Nullable Instant end,
        String camera,
        String text,
        Outcome outcome,
        int count) {

    /** The names of this and the next are stored, in lower case. */
    public enum Kind {
        ALARM,
        OUTAGE,
        CLIP,
        /** The wall itself was paused, stuck or off. It has no camera. */
        GAP
    }

    /** How it ended. */
    public enum Outcome {
        OPEN,
        ACKNOWLEDGED,
        SNOOZED,
        /** It timed out with nobody acknowledging it. */
        MISSED,
        RECOVERED,
        /** The wall stopped, or the camera left its file. */
        UNKNOWN,
        SAVED,
        FAILED
    }

    /** Its camera, if it has one, and its text. */
    public String words() {
        return (camera.isEmpty() ? "" : camera + ": ") + Names.oneLine(text);
    }
}
