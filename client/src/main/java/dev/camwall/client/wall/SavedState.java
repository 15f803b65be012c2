package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.view.SavedView;
import java.util.List;

/**
 * What a wall takes over from its last run.
 *
 * @param openRows of the history
 * @param lastId the highest that a row has ever had
 * @param missed how many missed alarms nobody has read
 */
public record SavedState(
        List<Event> openRows,
        long lastId,
        int missed,
        Alarms.Saved alarms,
        List<SavedView> screens,
        List<StoredReference> references) {}
