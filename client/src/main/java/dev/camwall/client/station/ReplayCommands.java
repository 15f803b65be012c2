package dev.camwall.client.station;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.ring.Recording;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.View;
import dev.camwall.renderer.screen.Screen;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts and ends one screen's replay, of which it has at most one, in step with the view. Wall thread. */
final class ReplayCommands implements AutoCloseable {
    private final Screen screen;
    private final View view;
    private final WallServices services;
    private @Nullable Replay replay;

    ReplayCommands(Screen screen, View view, WallServices services) {
        this.screen = screen;
        this.view = view;
        this.services = services;
    }

    @Nullable
    Replay playing() {
        return replay;
    }

    Optional<Replay> inSelectedTile() {
        return Optional.ofNullable(replay).filter(any -> view.isSelectedReplaying());
    }

    /** False for a command that is not about a running replay. */
    boolean apply(Command command) {
        return replay != null && replay.apply(command, services.nanos());
    }

    /** False if there is nothing to play. */
    boolean toggle(Camera camera) {
        if (!view.isSelectedReplaying()) {
            Optional<Recording> recording = recordingOf(camera);
            if (recording.isEmpty()) {
                return false;
            }
            close();
            replay = new Replay(camera, recording.get(), screen, services.decoding());
        }
        view.apply(Command.Action.REPLAY);
        return true;
    }

    /** What is being replayed in the selected tile, or else the camera's ring. The caller closes it. */
    Optional<Recording> recordingOf(Camera camera) {
        Optional<Recording> played = inSelectedTile().map(selected -> selected.player.recording());
        played.ifPresent(Recording::retain);
        return played.or(camera.ring()::hold);
    }

    /** Call after a reload. The masks of a camera that has taken its name are not those of its recording. */
    void endIfCameraIsGone() {
        if (replay != null && !services.roster().has(replay.camera)) {
            view.endReplay();
            close();
        }
    }

    /** Call after anything that may have changed the view. */
    void followView() {
        if (!view.isReplaying()) {
            close();
        }
    }

    @Override
    public void close() {
        if (replay != null) {
            replay.close();
            replay = null;
        }
    }
}
