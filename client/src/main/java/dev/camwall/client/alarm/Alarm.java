package dev.camwall.client.alarm;

import dev.camwall.client.journal.Event;
import dev.camwall.config.yaml.Names;
import java.time.Instant;

/**
 * An alarm as the screens and the API tell of it. Its camera may have left the file since.
 *
 * @param id of its row in the history
 */
public record Alarm(long id, String camera, String text, int priority, Instant raised, int count) {
    static Alarm of(Event row) {
        return new Alarm(row.id(), row.camera(), row.text(), row.priority(), row.start(), row.count());
    }

    public String words() {
        return camera + ": " + Names.oneLine(text);
    }
}
