package dev.camwall.client.wall;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * An answer given at this wall, for the other walls of its groups. They have IDs of their own, so it goes by text and priority.
 *
 * @param text null for a snooze that began or ended with no alarm
 * @param snooze null for a plain acknowledgement
 */
public record GroupAnswer(
        String camera,
        @Nullable String text,
        int priority,
        @Nullable Duration snooze) {}
