package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.journal.Event;
import dev.camwall.client.view.SavedView;
import java.util.List;

/** What the file holds. The history is oldest first. */
public record SavedState(List<Event> history, Alarms.State alarms, List<SavedView> screens) {
    public static final SavedState NOTHING = new SavedState(List.of(), Alarms.State.NONE, List.of());

    public static SavedState of(WallSnapshot wall) {
        return new SavedState(
                wall.history(),
                wall.alarms(),
                wall.screens().stream().map(screen -> screen.view().saved()).toList());
    }
}
