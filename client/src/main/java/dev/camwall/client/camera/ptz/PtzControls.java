package dev.camwall.client.camera.ptz;

import dev.camwall.client.camera.Attachments;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The cameras that may have motors, for all screens and all programs. Wall thread, unless noted. */
public final class PtzControls {

    /** A move lasts this long, so a camera stops when whoever steers it goes quiet, the wall's own thread included. */
    public static final Duration HOLD = Duration.ofSeconds(1);

    private final Attachments<PtzControl> ptz;
    private final NanoClock clock;
    private final Consumer<String> onMoved;
    private List<SourceGroup> groups = List.of();

    /** At each order that moves a camera, {@code onMoved} is given the name of every entry that shows it. */
    public PtzControls(
            Function<CameraConfig, Optional<PanTiltZoom>> opener, NanoClock clock, Consumer<String> onMoved) {
        this.onMoved = onMoved;
        this.clock = clock;
        ptz = new Attachments<>(
                camera -> opener.apply(camera).map(motors -> new PtzControl(camera, motors)), PtzControl::close);
    }

    /** Stops every camera that is moving. */
    public void configure(List<CameraConfig> cameras) {
        ptz.configure(cameras);
        groups = SourceGroup.allOf(cameras);
        // A camera may be listed twice: masked for a public screen, and plain for the guard's.
        for (SourceGroup group : groups) {
            for (CameraConfig camera : group.cameras()) {
                controlOf(camera.name())
                        .ifPresent(control ->
                                control.configure(camera, !group.masks().isEmpty()));
            }
        }
    }

    /** Empty if the command is on its way. Whether the camera takes it shows in its status. */
    public Optional<PtzRefusal> move(String camera, Velocity velocity, boolean byOperator) {
        Optional<PtzRefusal> refusal = controlOf(camera)
                .map(control -> control.move(velocity, byOperator, clock.nanos()))
                .orElse(Optional.of(PtzRefusal.FIXED));
        if (refusal.isEmpty() && !velocity.isStill()) {
            tellOfMove(camera);
        }
        return refusal;
    }

    public Optional<PtzRefusal> goTo(String camera, String preset, boolean byOperator) {
        Optional<PtzRefusal> refusal = controlOf(camera)
                .map(control -> control.goTo(preset, byOperator, clock.nanos()))
                .orElse(Optional.of(PtzRefusal.FIXED));
        if (refusal.isEmpty()) {
            tellOfMove(camera);
        }
        return refusal;
    }

    private void tellOfMove(String camera) {
        groups.stream()
                .map(group -> group.cameras().stream().map(CameraConfig::name).toList())
                .filter(names -> names.contains(camera))
                .forEach(names -> names.forEach(onMoved));
    }

    /** Call in each round. */
    public void advance() {
        ptz.byName().values().forEach(control -> control.advance(clock.nanos()));
    }

    public PtzStatus status(String camera) {
        return controlOf(camera).map(control -> control.status(clock.nanos())).orElseGet(() -> PtzStatus.fixed(camera));
    }

    /** Of the cameras that may have motors, in the configuration's order. */
    public List<PtzStatus> statuses() {
        return ptz.byName().values().stream()
                .map(control -> control.status(clock.nanos()))
                .toList();
    }

    public Set<String> inUse() {
        return statuses().stream()
                .filter(PtzStatus::inUse)
                .map(PtzStatus::camera)
                .collect(Collectors.toSet());
    }

    private Optional<PtzControl> controlOf(String camera) {
        return Optional.ofNullable(ptz.byName().get(camera));
    }

    /** Stops them all for good. Any thread. */
    public CompletableFuture<Void> close() {
        return ptz.close();
    }
}
