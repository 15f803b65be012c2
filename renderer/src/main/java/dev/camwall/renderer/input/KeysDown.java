package dev.camwall.renderer.input;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Sees that every stroke of one window is followed by its {@link Input.Released}. Main thread. */
public final class KeysDown {
    private final Consumer<Input> out;
    private final Map<Integer, Input> strokes = new HashMap<>();
    private int latest;
    private boolean latestIsDown;

    public KeysDown(Consumer<Input> out) {
        this.out = out;
    }

    public void down(int scancode) {
        latest = scancode;
        latestIsDown = true;
    }

    /** Passes on what the latest key has given. An input method may type a character with no key down. */
    public void strike(Input stroke) {
        Input earlier = latestIsDown ? strokes.put(latest, stroke) : null;
        if (earlier != null) {
            out.accept(new Input.Released(earlier));
        }
        out.accept(stroke);
        if (!latestIsDown) {
            out.accept(new Input.Released(stroke));
        }
    }

    public void up(int scancode) {
        latestIsDown &= scancode != latest;
        Input stroke = strokes.remove(scancode);
        if (stroke != null) {
            out.accept(new Input.Released(stroke));
        }
    }
}
