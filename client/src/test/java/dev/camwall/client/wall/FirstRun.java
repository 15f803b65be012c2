package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarms;
import java.util.List;

/** What a wall takes over when it has never run. */
public final class FirstRun {
    public static final Alarms.Saved ALARMS = new Alarms.Saved(List.of(), List.of(), false);
    public static final SavedState STATE = new SavedState(List.of(), 0, 0, ALARMS, List.of(), List.of());

    private FirstRun() {}
}
