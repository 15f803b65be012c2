package dev.camwall.client.wall;

import dev.camwall.client.command.Sender;
import dev.camwall.client.view.Past;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Journals what one screen shows of the past. It follows the screen and not the commands, since a change of layout or a swap
 * brings other cameras' video too. Wall thread.
 */
final class LookBackLog {
    private static final long EVERY_NANOS = 1_000_000_000L;

    private final int screen;
    private final SharedState shared;
    private Sender asker;
    private boolean asked;
    private List<String> cameras = List.of();
    private long notedNanos;

    LookBackLog(int screen, SharedState shared) {
        this.screen = screen;
        this.shared = shared;
        asker = Sender.operatorAt(screen);
    }

    /** The sender has moved the screen's playhead, and answers for what it shows from now on. */
    void onAsked(Sender sender, @Nullable Past past) {
        asker = sender;
        asked = true;
        follow(past, shared.calendar.nanos());
    }

    /** Call in each round. The past is null while the screen is live. */
    void follow(@Nullable Past past, long nowNanos) {
        List<String> shown = past == null
                ? List.of()
                : past.cameras().stream().map(Past.Track::camera).sorted().toList();
        if (past != null
                && !shown.isEmpty()
                && (asked || !shown.equals(cameras) || nowNanos - notedNanos >= EVERY_NANOS)) {
            notedNanos = nowNanos;
            // The guard may have changed since.
            Sender looker = asker.isOperator() ? shared.shifts.senderAt(screen) : asker;
            shared.acts.lookBack(shown, past.at(), looker.words());
        }
        asked = false;
        cameras = shown;
    }
}
