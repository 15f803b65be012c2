package dev.camwall.client.alarm;

import dev.camwall.client.journal.Event;
import java.time.Instant;

/**
 * An alarm as the screens and the API tell of it. Its camera may have left the file since.
 *
 * @param id of its row in the history
 * @param ofOutage the wall raised it, some time after its camera went down
 */
public record Alarm(long id, String camera, String text, int priority, Instant raised, int count, boolean ofOutage) {
    public static Alarm of(Event row) {
        return new Alarm(
                row.id(), row.camera(), row.text(), row.priority(), row.start(), row.count(), Outages.raised(row));
    }
}
