package dev.camwall.client.ui.kit;

import dev.camwall.renderer.input.Input;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/** The timeline's actions, by their words and keys. */
public enum TimeKey {
    TIMELINE("Look back", Input.Key.F2),
    GO_TO("Go to a time", Input.Key.F3),
    EXPORT("Export video", Input.Key.F4),
    EVIDENCE("Saved evidence", Input.Key.F5),
    BACKWARDS("Play backwards", Input.Key.F6),
    SLOWER("Slower", Input.Key.F7),
    FASTER("Faster", Input.Key.F8),
    PREVIOUS("Previous alarm", Input.Key.F9),
    NEXT("Next alarm", Input.Key.F10),
    PREVIOUS_ACTIVITY("Previous activity", Input.Key.F9, true),
    NEXT_ACTIVITY("Next activity", Input.Key.F10, true);

    public final String words;
    public final Input.Key key;
    private final boolean shift;

    TimeKey(String words, Input.Key key) {
        this(words, key, false);
    }

    TimeKey(String words, Input.Key key, boolean shift) {
        this.words = words;
        this.key = key;
        this.shift = shift;
    }

    /** Shift makes no difference to a key that has only one meaning. */
    public static Optional<TimeKey> pressed(Input.Pressed pressed) {
        return Arrays.stream(values())
                .filter(each -> each.key == pressed.key() && (!each.shift || pressed.shift()))
                .max(Comparator.comparing(each -> each.shift));
    }

    public String tip() {
        return words + "  (" + (shift ? "Shift+" : "") + key + ")";
    }
}
