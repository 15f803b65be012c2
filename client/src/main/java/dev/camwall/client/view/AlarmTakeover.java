package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.config.model.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first alarm's camera, over the whole of a screen whose own view waits underneath. */
final class AlarmTakeover {
    private final PastCameras past;
    private @Nullable Alarm alarm;
    private @Nullable Selection selection;
    private long dismissedId;

    AlarmTakeover(PastCameras past) {
        this.past = past;
    }

    /** Null for none. */
    void show(@Nullable Alarm wanted) {
        Alarm next = wanted == null || wanted.id() == dismissedId ? null : wanted;
        if (next == null) {
            selection = null;
        } else if (alarm == null || alarm.id() != next.id()) {
            selection = new Selection(new LayoutState(Layout.holding("", List.of(next.camera()))), past);
            selection.showCamera(next.camera());
        }
        alarm = next;
    }

    /** The alarm stays open, and does not take the screen again. */
    void dismiss() {
        dismissedId = alarm == null ? dismissedId : alarm.id();
        show(null);
    }

    @Nullable
    Selection selection() {
        return selection;
    }
}
