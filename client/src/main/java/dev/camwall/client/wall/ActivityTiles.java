package dev.camwall.client.wall;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.view.ActivityChooser;
import dev.camwall.client.view.View;
import dev.camwall.config.model.Layout;
import dev.camwall.media.control.CameraEvent;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Joins the cameras and the screens to an {@link ActivityChooser}, while the file has an activity tile. Wall thread. */
final class ActivityTiles {
    private final SharedState shared;
    private @Nullable ActivityChooser chooser;

    ActivityTiles(SharedState shared) {
        this.shared = shared;
    }

    /** Call once the cameras have followed a file. */
    void configure() {
        long now = shared.calendar.nanos();
        boolean needed = shared.config.layouts().stream()
                .flatMap(layout -> layout.tiles().stream())
                .anyMatch(tile -> tile.content().role() == Layout.Role.ACTIVITY);
        chooser = !needed ? null : chooser != null ? chooser : new ActivityChooser(now);
        if (chooser != null) {
            read(chooser, now);
        }
    }

    void onEvent(String camera, CameraEvent.Kind kind) {
        if (chooser != null) {
            chooser.onEvent(camera, kind);
        }
    }

    /** Call once in each round, after the tours have moved and before the screens tell the cameras what they want. */
    void choose(List<ScreenController> screens, long nowNanos) {
        if (chooser != null) {
            read(chooser, nowNanos);
            chooser.choose(viewsOf(screens), darkViewsOf(screens));
        }
    }

    /** For a layout that a command has shown since the last round. */
    void fill(List<ScreenController> screens) {
        if (chooser != null) {
            chooser.fill(viewsOf(screens), darkViewsOf(screens));
        }
    }

    private void read(ActivityChooser into, long nowNanos) {
        into.read(
                shared.roster.cameras().stream()
                        .map(camera -> readingOf(camera, nowNanos))
                        .toList(),
                shared.alarms.state().open(),
                nowNanos);
    }

    private static ActivityChooser.Reading readingOf(RunningCamera camera, long nowNanos) {
        CameraStatus status = camera.status();
        return new ActivityChooser.Reading(
                camera.name(),
                status.attention().active(),
                status.state().isDown(),
                status.countsAsDown() || status.attention().tampered() == Tampering.COVERED,
                camera.hasFreshPicture(nowNanos));
    }

    private static List<View> viewsOf(List<ScreenController> screens) {
        return screens.stream().map(ScreenController::view).toList();
    }

    private static Set<View> darkViewsOf(List<ScreenController> screens) {
        return screens.stream()
                .filter(screen -> !screen.screen().viewport().isVisible())
                .map(ScreenController::view)
                .collect(Collectors.toSet());
    }
}
