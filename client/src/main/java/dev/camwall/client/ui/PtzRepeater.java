package dev.camwall.client.ui;

import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.command.Command;
import dev.camwall.media.control.Velocity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one screen's steered camera moving as its operator's {@link PtzInput} says, and no other. Wall thread. */
final class PtzRepeater {
    /** Well inside {@code PtzControls.HOLD}, and less than a round. */
    private static final long REPEAT_NANOS = 80_000_000;

    private final PtzInput ptzInput;
    private final Consumer<Command> out;
    private @Nullable String camera;
    private Velocity sent = Velocity.STILL;
    private long sentNanos;

    PtzRepeater(PtzInput ptzInput, Consumer<Command> out) {
        this.ptzInput = ptzInput;
        this.out = out;
    }

    /**
     * Call after each input and in each round.
     *
     * @param steered null outside the steering mode
     */
    void follow(@Nullable PtzStatus steered, long nowNanos) {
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
            ptzInput.letGo();
        }
        Velocity held = ptzInput.velocity(nowNanos);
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
        ptzInput.letGo();
        if (camera != null && isMoving()) {
            sent = Velocity.STILL;
            out.accept(new Command.Stop(camera));
        }
    }
}
