package dev.camwall.client.alarm;

import dev.camwall.config.model.Hours;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request for an alarm.
 *
 * @param id the sender's own, by which a replayed trigger is known; or empty
 * @param time when it happened, if the sender says
 * @param origin null for one that is known by its text alone
 */
public record AlarmTrigger(
        String camera,
        String text,
        int priority,
        String id,
        @Nullable Instant time,
        @Nullable Origin origin) {
    /**
     * The rule or the event that causes a trigger.
     *
     * @param name the same in every run, as a snooze is stored under it
     * @param armed null for the hours of all alarms
     */
    public record Origin(String name, @Nullable Hours armed) {}

    public static final int MAX_CHARACTERS = 200;

    public AlarmTrigger {
        text = text.isBlank() ? "Alarm" : fit(text);
        id = fit(id);
    }

    /** By which a replay is known. One event may become more urgent, or match a second rule, under the same ID. */
    String identity() {
        return camera + "\n" + id + (priority == 0 ? "" : "\n" + priority) + (origin == null ? "" : "\n" + origin.name);
    }

    /** Triggers with the same one are the same kind of alarm. */
    String source() {
        return origin == null ? "text " + text : origin.name;
    }

    /** Half of a surrogate pair cannot be written as UTF-8. */
    static String fit(String text) {
        return Names.cut(text, MAX_CHARACTERS).replaceAll("\\p{Cs}", "?");
    }
}
