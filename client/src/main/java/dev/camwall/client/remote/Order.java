package dev.camwall.client.remote;

import dev.camwall.client.alarm.Call;
import dev.camwall.client.view.Command;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One thing that another program wants done. The names in it were known when it was read. */
public sealed interface Order {
    /** Screens count from 1. */
    record Steer(int screen, Command command) implements Order {}

    /** For a camera, whichever screens show it. */
    record Ptz(Command.Ptz command) implements Order {}

    record Raise(Call call) implements Order {}

    /**
     * Ends a camera's alarm.
     *
     * @param length of the snooze; null for the file's
     * @param news false if the other walls of the group have been told already
     */
    record Acknowledge(
            String camera, boolean snooze, @Nullable Duration length, boolean news) implements Order {}

    record Chime(boolean on) implements Order {}

    /** Into the evidence folder: a clip, or else a snapshot. */
    record Save(String camera, boolean clip) implements Order {}

    record Reload() implements Order {}
}
