package dev.camwall.client.wall;

import dev.camwall.client.camera.source.CameraAccess;
import dev.camwall.client.wall.sound.Sound;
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
    private final SharedState shared;
    private @Nullable ScreenController owner;
    private @Nullable CameraConfig wanted;
    private boolean started;
    private long sinceNanos;

    SoundFollower(Sound sound, CameraAccess sources, SharedState shared) {
        this.sound = sound;
        this.sources = sources;
        this.shared = shared;
    }

    void follow(List<ScreenController> screens, long nowNanos) {
        List<ScreenController> asking =
                screens.stream().filter(screen -> screen.view().isListening()).toList();
        ScreenController chosen = asking.stream()
                .filter(screen -> screen != owner)
                .findFirst()
                .or(() -> asking.stream().findFirst())
                .orElse(null);
        asking.stream().filter(screen -> screen != chosen).forEach(SoundFollower::switchOff);
        owner = chosen;
        // Live sound under a replay's picture would mislead.
        String name = chosen == null || chosen.view().past().isSelectedReplaying()
                ? null
                : chosen.view().selectedCamera();
        CameraConfig camera = name == null ? null : shared.roster.config(name);
        if (!Objects.equals(camera, wanted)) {
            sound.hush();
            wanted = camera;
            started = false;
            sinceNanos = nowNanos;
        } else if (chosen != null && camera != null && !started && nowNanos - sinceNanos >= SETTLE_NANOS) {
            started = true;
            Consumer<String> onTrouble = why -> shared.wallThread.execute(() -> giveUp(chosen, camera, why));
            sources.sound(camera)
                    .ifPresentOrElse(
                            source -> sound.listenTo(source, onTrouble),
                            () -> onTrouble.accept("only RTSP cameras can be heard"));
        }
    }

    private void giveUp(ScreenController screen, CameraConfig camera, String why) {
        if (camera.equals(wanted)) {
            switchOff(screen);
            screen.notices()
                    .warn(shared.words.get(
                            "wall.no_sound", "camera", camera.name(), "why", shared.words.translate(why)));
        }
    }

    private static void switchOff(ScreenController screen) {
        screen.view().setListening(false);
    }
}
