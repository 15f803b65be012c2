package dev.camwall.client.wall;

import dev.camwall.client.sound.Sound;
import dev.camwall.client.source.CameraAccess;
import dev.camwall.client.station.Station;
import dev.camwall.client.station.WallServices;
import dev.camwall.config.model.CameraConfig;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the sound on the selected camera of the screen that last asked for it. Wall thread. */
final class SoundFollower {
    /** An operator who is passing over tiles does not connect to each. */
    private static final long SETTLE_NANOS = 200_000_000;

    private final Sound sound;
    private final CameraAccess sources;
    private final WallServices services;
    private @Nullable Station owner;
    private @Nullable CameraConfig wanted;
    private boolean started;
    private long sinceNanos;

    SoundFollower(Sound sound, CameraAccess sources, WallServices services) {
        this.sound = sound;
        this.sources = sources;
        this.services = services;
    }

    void follow(List<Station> stations, long nowNanos) {
        List<Station> asking = stations.stream()
                .filter(station -> station.view().isListening())
                .toList();
        Station chosen = asking.stream()
                .filter(station -> station != owner)
                .findFirst()
                .or(() -> asking.stream().findFirst())
                .orElse(null);
        asking.stream().filter(station -> station != chosen).forEach(SoundFollower::switchOff);
        owner = chosen;
        // Live sound under a replay's picture would mislead.
        String name = chosen == null || chosen.view().isSelectedReplaying()
                ? null
                : chosen.view().selectedCamera();
        CameraConfig camera = name == null ? null : services.roster.config(name);
        if (!Objects.equals(camera, wanted)) {
            sound.hush();
            wanted = camera;
            started = false;
            sinceNanos = nowNanos;
        } else if (chosen != null && camera != null && !started && nowNanos - sinceNanos >= SETTLE_NANOS) {
            started = true;
            Consumer<String> onTrouble = why -> services.wallThread.execute(() -> giveUp(chosen, camera, why));
            sources.sound(camera)
                    .ifPresentOrElse(
                            source -> sound.listenTo(source, onTrouble),
                            () -> onTrouble.accept("only RTSP cameras can be heard"));
        }
    }

    private void giveUp(Station station, CameraConfig camera, String why) {
        if (camera.equals(wanted)) {
            switchOff(station);
            station.notices().warn("No sound from " + camera.name() + ": " + why);
        }
    }

    private static void switchOff(Station station) {
        station.view().setListening(false);
    }
}
