package dev.camwall.client.station;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.picture.Projections;
import dev.camwall.client.picture.Recipe;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.ring.Recording;
import dev.camwall.client.ui.Controls;
import dev.camwall.client.ui.Notices;
import dev.camwall.client.ui.Sight;
import dev.camwall.client.ui.Statistics;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.View;
import dev.camwall.config.model.Desk;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.window.Viewport;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and ends one screen's replay, of which it has at most one, in step with the view. Wall thread. */
final class ReplayCommands implements AutoCloseable {
    private final Screen screen;
    private final View view;
    private final Room room;
    private @Nullable Replay replay;

    ReplayCommands(Screen screen, View view, Room room) {
        this.screen = screen;
        this.view = view;
        this.room = room;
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
        return replay != null && replay.apply(command, room.nanos());
    }

    /** False if there is nothing to play. */
    boolean toggle(Camera camera) {
        if (!view.isSelectedReplaying()) {
            Optional<Recording> recording = recordingOf(camera);
            if (recording.isEmpty()) {
                return false;
            }
            close();
            replay = new Replay(camera, recording.get(), screen, room.decoding());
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
        if (replay != null && !room.roster().cameras().contains(replay.camera)) {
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
