package dev.camwall.client.steer;

import dev.camwall.client.camera.Attachments;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Onvif;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The cameras that may have motors, for all screens and all programs. Wall thread, unless noted. */
public final class Mounts {
    /** A move lasts this long, so a camera stops when whoever steers it goes quiet, the wall's own thread included. */
    public static final Duration HOLD = Duration.ofSeconds(1);

    private final Attachments<Mount> mounts;
    private final NanoClock clock;

    public Mounts(Function<CameraConfig, Optional<PanTiltZoom>> opener, NanoClock clock) {
        this.clock = clock;
        mounts = new Attachments<>(
                camera -> opener.apply(camera).map(motors -> new Mount(camera, motors)), Mount::close);
    }

    /** Stops every camera that is moving. */
    public void configure(List<CameraConfig> cameras) {
        mounts.configure(cameras);
        // A camera may be listed twice: masked for a public screen, and plain for the guard's.
        Set<String> masked = cameras.stream()
                .filter(camera -> !camera.picture().masks().isEmpty())
                .flatMap(camera -> addressOf(camera).stream())
                .collect(Collectors.toSet());
        for (CameraConfig camera : cameras) {
            boolean isMasked = addressOf(camera).filter(masked::contains).isPresent();
            mountOf(camera.name()).ifPresent(mount -> mount.configure(camera, isMasked));
        }
    }

    private static Optional<String> addressOf(CameraConfig camera) {
        return Optional.ofNullable(camera.onvif())
                .map(Onvif::url)
                .map(onvif -> onvif.url().host() + " " + onvif.url().port() + " " + onvif.channel());
    }

    /** Empty if the order is on its way. Whether the camera takes it shows in its status. */
    public Optional<Obstacle> move(String camera, Velocity velocity, Hand from) {
        return mountOf(camera)
                .map(mount -> mount.move(velocity, from, clock.nanos()))
                .orElse(Optional.of(Obstacle.FIXED));
    }

    public Optional<Obstacle> goTo(String camera, String preset, Hand from) {
        return mountOf(camera)
                .map(mount -> mount.goTo(preset, from, clock.nanos()))
                .orElse(Optional.of(Obstacle.FIXED));
    }

    /** Call in each round. */
    public void advance() {
        mounts.byName().values().forEach(mount -> mount.advance(clock.nanos()));
    }

    public MountStatus status(String camera) {
        return mountOf(camera).map(mount -> mount.status(clock.nanos())).orElseGet(() -> MountStatus.fixed(camera));
    }

    /** Of the cameras that may have motors, in the configuration's order. */
    public List<MountStatus> statuses() {
        return mounts.byName().values().stream()
                .map(mount -> mount.status(clock.nanos()))
                .toList();
    }

    public Set<String> inUse() {
        return statuses().stream()
                .filter(MountStatus::inUse)
                .map(MountStatus::camera)
                .collect(Collectors.toSet());
    }

    private Optional<Mount> mountOf(String camera) {
        return Optional.ofNullable(mounts.byName().get(camera));
    }

    /** Stops them all for good. Any thread. */
    public CompletableFuture<Void> close() {
        return mounts.close();
    }
}
