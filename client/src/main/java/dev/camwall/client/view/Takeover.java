package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.config.model.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first alarm's camera, over the whole of a screen whose own view waits underneath. */
final class Takeover {
    private @Nullable Alarm alarm;
    private @Nullable Focus focus;
    private long dismissedId;

    /** Null for none. */
    void show(@Nullable Alarm wanted) {
        Alarm next = wanted == null || wanted.id() == dismissedId ? null : wanted;
        if (next == null) {
            focus = null;
        } else if (alarm == null || alarm.id() != next.id()) {
            focus = new Focus(new Board(Layout.holding("", List.of(next.camera()))));
            focus.showCamera(next.camera());
        }
        alarm = next;
    }

    /** The alarm stays open, and does not take the screen again. */
    void dismiss() {
        dismissedId = alarm == null ? dismissedId : alarm.id();
        show(null);
    }

    @Nullable
    Focus focus() {
        return focus;
    }
}
