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
 * @param armed null for the hours of all alarms
 */
public record AlarmTrigger(
        String camera,
        String text,
        int priority,
        String id,
        @Nullable Instant time,
        @Nullable Hours armed) {
    public static final int MAX_CHARACTERS = 200;

    public AlarmTrigger {
        text = text.isBlank() ? "Alarm" : fit(text);
        id = fit(id);
    }

    /** Half of a surrogate pair cannot be written as UTF-8. */
    private static String fit(String text) {
        return Names.cut(text, MAX_CHARACTERS).replaceAll("\\p{Cs}", "?");
    }
}
