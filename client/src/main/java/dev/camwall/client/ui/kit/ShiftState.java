package dev.camwall.client.ui.kit;

import dev.camwall.client.command.Guard;
import dev.camwall.client.journal.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who is signed in at the wall, and how one screen's last try to sign in has gone.
 *
 * @param needsPassword false on a wall where no user has one
 * @param checking its password is being checked
 * @param refusal why it failed, or empty
 * @param notes the hand-overs whose notes nobody has read, the oldest first
 */
public record ShiftState(
        @Nullable Guard guard, boolean needsPassword, boolean checking, String refusal, List<Event> notes) {}
