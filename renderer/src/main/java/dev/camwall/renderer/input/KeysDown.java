package dev.camwall.renderer.input;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Sees that every stroke of one window is followed by its {@link Input.Released}. Main thread. */
final class KeysDown {
    private final Consumer<Input> out;
    private final Map<Integer, Input> strokes = new HashMap<>();
    private int latest;

    KeysDown(Consumer<Input> out) {
        this.out = out;
    }

    void down(int scancode) {
        latest = scancode;
    }

    /** Passes on what the latest key has given. It is still down. */
    void strike(Input stroke) {
        // GLFW knows no repeats of a key that it has no number for.
        up(latest);
        strokes.put(latest, stroke);
        out.accept(stroke);
    }

    void up(int scancode) {
        Input stroke = strokes.remove(scancode);
        if (stroke != null) {
            out.accept(new Input.Released(stroke));
        }
    }
}
