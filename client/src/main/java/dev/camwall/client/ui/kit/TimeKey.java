package dev.camwall.client.ui.kit;

import dev.camwall.renderer.input.Input;
import java.util.Arrays;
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
    NEXT("Next alarm", Input.Key.F10);

    public final String words;
    public final Input.Key key;

    TimeKey(String words, Input.Key key) {
        this.words = words;
        this.key = key;
    }

    public static Optional<TimeKey> pressed(Input.Key key) {
        return Arrays.stream(values()).filter(each -> each.key == key).findFirst();
    }

    public String tip() {
        return words + "  (" + key + ")";
    }
}
