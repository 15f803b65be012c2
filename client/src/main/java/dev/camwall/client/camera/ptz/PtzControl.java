package dev.camwall.client.camera.ptz;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Framing;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One camera's motors. Wall thread, but for {@link #close}. */
final class PtzControl {
    private static final Logger LOG = LoggerFactory.getLogger(PtzControl.class);
    private static final long IN_USE_NANOS = 10_000_000_000L;
    private static final long GOAL_NANOS = 2_500_000_000L;

    private final PanTiltZoom motors;
    private CameraConfig camera;
    private Presets presets = new Presets(List.of());
    private Velocity velocity = Velocity.STILL;
    private String goal = "";
    private boolean used;
    private boolean operated;
    private long orderedNanos;
    private boolean masked;
    private boolean failing;
    private boolean closed;

    PtzControl(CameraConfig camera, PanTiltZoom motors) {
        this.camera = camera;
        this.motors = motors;
    }

    /** The new file may turn the picture, or mask it. */
    void configure(CameraConfig next, boolean isMasked) {
        camera = next;
        masked = isMasked;
        halt();
    }

    /** Synchronized, so that no move follows the stop of an exit. */
    synchronized Optional<PtzRefusal> move(Velocity wanted, boolean byOperator, long nowNanos) {
        PtzStatus status = status(nowNanos);
        PtzRefusal lack = !status.turns() && (wanted.pan() != 0 || wanted.tilt() != 0)
                ? PtzRefusal.NO_TURNING
                : !status.zooms() && wanted.zoom() != 0 ? PtzRefusal.NO_ZOOM : null;
        Optional<PtzRefusal> refusal = take(byOperator, wanted.isStill(), lack, nowNanos);
        if (refusal.isEmpty()) {
            velocity = wanted;
            if (velocity.isStill()) {
                motors.stop();
            } else {
                motors.move(unturned(velocity, camera.framing()), PtzControls.HOLD);
            }
        }
        return refusal;
    }

    synchronized Optional<PtzRefusal> goTo(String preset, boolean byOperator, long nowNanos) {
        PtzRefusal lack = status(nowNanos).presets().contains(preset) ? null : PtzRefusal.NO_SUCH_PRESET;
        Optional<PtzRefusal> refusal = take(byOperator, false, lack, nowNanos);
        if (refusal.isEmpty()) {
            halt();
            goal = preset;
            presets.named(preset).ifPresent(motors::goTo);
        }
        return refusal;
    }

    /** A program may stop a camera that an operator is moving, but not take it away. */
    private Optional<PtzRefusal> take(boolean byOperator, boolean stops, @Nullable PtzRefusal lack, long nowNanos) {
        PtzStatus status = status(nowNanos);
        boolean taken = !stops && !byOperator && operated && status.isMoving();
        Optional<PtzRefusal> refusal = Stream.of(
                        closed ? PtzRefusal.FIXED : status.refusal(), lack, taken ? PtzRefusal.TAKEN : null)
                .filter(Objects::nonNull)
                .findFirst();
        if (refusal.isEmpty()) {
            used = true;
            operated = byOperator;
            orderedNanos = nowNanos;
            goal = "";
        }
        return refusal;
    }

    /** The wall turns a picture clockwise and then mirrors it, so a direction on the wall goes the other way. */
    private static Velocity unturned(Velocity seen, Framing framing) {
        Velocity own = framing.mirror() ? new Velocity(-seen.pan(), seen.tilt(), seen.zoom()) : seen;
        for (int turn = 0; turn < framing.rotate() / 90; turn++) {
            own = new Velocity(-own.tilt(), own.pan(), own.zoom());
        }
        return own;
    }

    void advance(long nowNanos) {
        if (hasLapsed(nowNanos) || !motors.abilities().isSteerable()) {
            halt();
        }
        Optional<StreamFault> trouble = motors.trouble();
        if (used && trouble.isPresent() != failing) {
            failing = trouble.isPresent();
            trouble.ifPresentOrElse(
                    fault -> LOG.warn("{} does not follow its steering: {}", camera.name(), fault.message()),
                    () -> LOG.info("{} follows its steering again", camera.name()));
        }
    }

    private boolean hasLapsed(long nowNanos) {
        return nowNanos - orderedNanos >= PtzControls.HOLD.toNanos();
    }

    /** A camera on its way to a preset is left to get there. */
    private void halt() {
        if (!velocity.isStill()) {
            velocity = Velocity.STILL;
            motors.stop();
        }
    }

    PtzStatus status(long nowNanos) {
        PanTiltZoom.Abilities abilities = motors.abilities();
        StreamFault trouble = motors.trouble().orElse(null);
        if (!abilities.isSteerable()) {
            return PtzStatus.barred(
                    camera.name(), trouble == null ? PtzRefusal.NO_MOTORS : PtzRefusal.UNREACHABLE, trouble);
        }
        if (masked) {
            return PtzStatus.barred(camera.name(), PtzRefusal.MASKED, null);
        }
        if (!presets.areOf(abilities.presets())) {
            presets = new Presets(abilities.presets());
        }
        return new PtzStatus(
                camera.name(),
                null,
                abilities.turns(),
                abilities.zooms(),
                presets.names(),
                hasLapsed(nowNanos) ? Velocity.STILL : velocity,
                nowNanos - orderedNanos < GOAL_NANOS ? goal : "",
                used && nowNanos - orderedNanos < IN_USE_NANOS,
                trouble);
    }

    synchronized CompletableFuture<Void> close() {
        closed = true;
        return motors.close();
    }
}
