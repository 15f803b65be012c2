package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.history.Event;
import dev.camwall.client.view.Memory;
import java.util.List;

/** What the file holds. The history is oldest first. */
public record Stored(List<Event> history, Alarms.State alarms, List<Memory> screens) {
    public static final Stored NOTHING = new Stored(List.of(), Alarms.State.NONE, List.of());

    public static Stored of(Situation wall) {
        return new Stored(
                wall.history(),
                wall.alarms(),
                wall.screens().stream().map(screen -> screen.view().memory()).toList());
    }
}
