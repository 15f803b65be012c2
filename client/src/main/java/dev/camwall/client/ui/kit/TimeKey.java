package dev.camwall.client.ui.kit;

import dev.camwall.media.base.Named;
import dev.camwall.renderer.input.Input;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/** The timeline's actions, by their words and keys. */
public enum TimeKey {
    TIMELINE(Input.Key.F2),
    GO_TO(Input.Key.F3),
    EXPORT(Input.Key.F4),
    EVIDENCE(Input.Key.F5),
    BACKWARDS(Input.Key.F6),
    SLOWER(Input.Key.F7),
    FASTER(Input.Key.F8),
    PREVIOUS(Input.Key.F9),
    NEXT(Input.Key.F10),
    PREVIOUS_ACTIVITY(Input.Key.F9, true),
    NEXT_ACTIVITY(Input.Key.F10, true);

    public final Input.Key key;
    private final boolean shift;

    TimeKey(Input.Key key) {
        this(key, false);
    }

    TimeKey(Input.Key key, boolean shift) {

        this.key = key;
        this.shift = shift;
    }

    /** Shift makes no difference to a key that has only one meaning. */
    public static Optional<TimeKey> pressed(Input.Pressed pressed) {
        return Arrays.stream(values())
                .filter(each -> each.key == pressed.key() && (!each.shift || pressed.shift()))
                .max(Comparator.comparing(each -> each.shift));
    }

    public String label(Words words) {
        return words.get("timeline.key." + Named.idOf(this));
    }

    public String tip(Words words) {
        return shift
                ? words.get("timeline.with_shift_key", "action", label(words), "key", key)
                : words.keyed(label(words), key.name());
    }
}
