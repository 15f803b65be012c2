package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.steer.MountStatus;
import dev.camwall.media.control.Velocity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one screen's steered camera moving as its operator's {@link Grip} says, and no other. Wall thread. */
final class Pilot {
    /** Well inside {@link Mounts#HOLD}, and less than a round. */
    private static final long REPEAT_NANOS = 80_000_000;

    private final Grip grip;
    private final Consumer<Command> out;
    private @Nullable String camera;
    private Velocity sent = Velocity.STILL;
    private long sentNanos;

    Pilot(Grip grip, Consumer<Command> out) {
        this.grip = grip;
        this.out = out;
    }

    /**
     * Call after each input and in each round.
     *
     * @param steered null outside the steering mode
     */
    void follow(@Nullable MountStatus steered, long nowNanos) {
        if (camera != null && (steered == null || !steered.camera().equals(camera))) {
            letGo();
        }
        camera = steered == null ? null : steered.camera();
        if (steered == null) {
            return;
        }
        // A reload or a program has stopped it, or this thread was stuck. It must not start again by itself.
        if (isMoving() && !steered.isMoving()) {
            sent = Velocity.STILL;
            grip.letGo();
        }
        Velocity held = grip.velocity(nowNanos);
        Velocity wanted = new Velocity(
                steered.turns() ? held.pan() : 0, steered.turns() ? held.tilt() : 0, steered.zooms() ? held.zoom() : 0);
        if (!wanted.equals(sent) || (isMoving() && nowNanos - sentNanos >= REPEAT_NANOS)) {
            sent = wanted;
            sentNanos = nowNanos;
            out.accept(new Command.Move(steered.camera(), wanted.pan(), wanted.tilt(), wanted.zoom()));
        }
    }

    boolean isMoving() {
        return !sent.isStill();
    }

    void letGo() {
        grip.letGo();
        if (camera != null && isMoving()) {
            sent = Velocity.STILL;
            out.accept(new Command.Stop(camera));
        }
    }
}
