package dev.camwall.client.ui;

import dev.camwall.media.control.Velocity;
import dev.camwall.renderer.input.Input;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The steering keys that are down. A tap nudges the camera, and a key that stays down gains speed. */
final class HeldKeys {
    private record Held(Velocity direction, boolean fast, long sinceNanos) {}

    private static final double NUDGE = 0.25;
    private static final double CRUISE = 0.5;
    private static final long NUDGE_NANOS = 400_000_000;
    /** A key that comes up while another program has grabbed the keyboard is never reported, but its repeats end. */
    private static final long SILENCE_NANOS = 1_000_000_000;

    private final Map<Input, Held> held = new HashMap<>();
    private boolean repeating;
    private long repeatedNanos;

    void press(Input stroke, Velocity direction, boolean fast, long nowNanos) {
        held.put(stroke, new Held(direction, fast, nowNanos));
    }

    void release(Input stroke) {
        held.remove(stroke);
    }

    /** Of every event of any key, since only the last key that went down repeats. */
    void hear(boolean repeat, long nowNanos) {
        repeating = repeat;
        repeatedNanos = nowNanos;
    }

    void clear() {
        held.clear();
    }

    Stream<Velocity> velocities(long nowNanos) {
        if (repeating && nowNanos - repeatedNanos >= SILENCE_NANOS) {
            clear();
        }
        return held.values().stream().map(key -> {
            double speed = key.fast ? 1 : nowNanos - key.sinceNanos < NUDGE_NANOS ? NUDGE : CRUISE;
            return new Velocity(
                    key.direction.pan() * speed, key.direction.tilt() * speed, key.direction.zoom() * speed);
        });
    }
}
