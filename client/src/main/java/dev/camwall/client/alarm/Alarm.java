package dev.camwall.client.alarm;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * A camera's open alarm, with all the triggers that have merged into it. The history file stores it under these names.
 *
 * @param id of its event in the history
 * @param texts the first few different ones, after any of a higher priority
 */
@JsonPropertyOrder({"id", "camera", "priority", "raised", "last_raised", "count", "texts"})
public record Alarm(
        long id, String camera, List<String> texts, int priority, Instant raised, Instant lastRaised, int count) {
    private static final int MAX_TEXTS = 4;

    public String text() {
        return String.join("; ", texts);
    }

    Alarm dated(Instant first, Instant last) {
        return new Alarm(id, camera, texts, priority, first, last, count);
    }

    Alarm merged(AlarmTrigger trigger, Instant now) {
        Stream<String> all = trigger.priority() > priority
                ? Stream.concat(Stream.of(trigger.text()), texts.stream())
                : Stream.concat(texts.stream(), Stream.of(trigger.text()));
        return new Alarm(
                id,
                camera,
                all.distinct().limit(MAX_TEXTS).toList(),
                Math.max(priority, trigger.priority()),
                raised,
                now,
                Math.max(count, count + 1));
    }
}
