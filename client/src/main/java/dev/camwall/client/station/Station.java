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

/** One screen. Every command for it, whoever gives it, goes through {@link #apply}. Wall thread. */
public final class Station implements AutoCloseable {
    private final Screen screen;
    private final Room room;
    private final View view;
    private final Predicate<Command.CallUp> otherScreens;
    private final Stage stage;
    private final MapStage maps;
    private final Notices notices;
    private final Clerk clerk;
    private final Photographer photographer;
    private final Responder responder;
    private final Helm helm;
    private final ReplayCommands replays;
    private final EffectCommands effects;
    private final Overlays overlays;
    private final Lifeline lifeline;
    private final Controls controls;
    private final Curtain curtain = new Curtain();
    private Desk desk;
    private boolean showsRepaints;
    private boolean closed;
    private boolean pointerShown = true;
    private @Nullable Scene scene;
    private Viewport viewport;
    private List<Pane> panes = List.of();

    /** {@code otherScreens} call a camera up when this one has no hotspot, and say whether they could. */
    public Station(
            Screen screen, WallConfig wall, ScreenConfig own, Room room, Predicate<Command.CallUp> otherScreens) {
        this.otherScreens = otherScreens;
        this.screen = screen;
        this.room = room;
        view = new View(wall, own, room.nanos());
        stage = new Stage(screen, room.roster(), room.darkroom());
        maps = new MapStage(screen, room);
        notices = new Notices(room.decoding().clock());
        photographer = new Photographer(screen, room);
        clerk = new Clerk(screen, photographer, room, notices);
        responder = new Responder(view, room, notices);
        helm = new Helm(view, room, notices);
        replays = new ReplayCommands(screen, view, room);
        effects = new EffectCommands(room.darkroom(), notices);
        overlays = new Overlays(screen, room.roster(), notices);
        lifeline = new Lifeline(screen, room.mainThread());
        controls = new Controls(this::apply, notices, room.wallThread());
        desk = wall.desk();
        overlays.configureClock(desk.clock());
        viewport = screen.viewport();
        screen.onInput(input -> {
            long when = room.nanos();
            room.wallThread().execute(() -> {
                if (!closed) {
                    controls.on(input, sight(view.panes(viewport.size()), when));
                }
            });
        });
    }

    public Screen screen() {
        return screen;
    }

    public View view() {
        return view;
    }

    public Notices notices() {
        return notices;
    }

    public void configure(WallConfig wall, ScreenConfig own) {
        controls.letGo();
        view.configure(wall, own);
        replays.endIfCameraIsGone();
        overlays.configureClock(wall.desk().clock());
        desk = wall.desk();
    }

    public void apply(Command command) {
        if (replays.apply(command)) {
            return;
        }
        if (command instanceof Command.Action action) {
            act(action);
        } else if (command instanceof Command.Ptz ptz) {
            helm.apply(ptz);
        } else if (command instanceof Command.Treat treat) {
            room.darkroom().use(treat.camera(), treat.recipe());
        } else if (command instanceof Command.Place place) {
            room.posts().place(place.floor(), place.post());
        } else if (command instanceof Command.Copy copy) {
            clerk.copy(copy.yaml());
        } else if (!(command instanceof Command.CallUp call) || view.hasHotspot() || !otherScreens.test(call)) {
            view.apply(command);
        }
        if (command instanceof Command.ShowLayout) {
            notices.confirm(view.layout());
        }
        replays.followView();
    }

    private void act(Command.Action action) {
        switch (action) {
            case REPLAY -> withSelected(this::toggleReplay);
            case SNAPSHOT -> withSelected(this::snapshot);
            case CLIP -> withSelected(this::saveClip);
            case ACKNOWLEDGE, SNOOZE, SHOW_ALARM -> responder.answerFirst(action);
            case CHIME -> responder.toggleChime();
            case STEER -> helm.toggle();
            case ORIGINAL -> withSelected(effects::toggleOriginal);
            case REPAINTS -> {
                showsRepaints = !showsRepaints;
                notices.confirm(showsRepaints ? "Outlines of what is repainted; D ends them" : "No outlines");
            }
            case STATISTICS -> overlays.toggleStatistics();
            case CLOCK -> overlays.toggleClock();
            case FULLSCREEN -> unlessKiosk(screen::toggleFullscreen);
            case QUIT -> unlessKiosk(room.quit());
            default -> {
                if (action == Command.Action.RESET) {
                    room.darkroom().reset();
                    room.posts().reset();
                    showsRepaints = false;
                }
                view.apply(action);
                Confirmations.of(action, view).ifPresent(notices::confirm);
            }
        }
    }

    /** A fresh picture at the best size that can be had, which the caller closes. */
    public CompletableFuture<Photo> photograph(Camera camera) {
        return photographer.order(
                camera,
                Projections.of(room.roster().config(camera.name()).framing()),
                Photographer.Wish.BEST,
                room.nanos());
    }

    public Situation.Screen situation() {
        return new Situation.Screen(
                screen.viewport().connected(),
                view.layout(),
                view.enlargedCamera(),
                view.touring(),
                view.canTour(),
                view.tileCameras(),
                view.memory());
    }

    private void unlessKiosk(Runnable action) {
        if (!desk.kiosk()) {
            action.run();
        }
    }

    private void withSelected(Consumer<Camera> action) {
        String name = view.selectedCamera();
        if (name == null) {
            notices.confirm("Select a camera first");
        } else {
            action.accept(room.roster().camera(name));
        }
    }

    private void toggleReplay(Camera camera) {
        if (!replays.toggle(camera)) {
            warnOfNoRecording(camera);
        }
    }

    private void saveClip(Camera camera) {
        replays.recordingOf(camera)
                .ifPresentOrElse(
                        recording -> clerk.clip(camera, recording, desk.evidenceFolder()),
                        () -> warnOfNoRecording(camera));
    }

    private void warnOfNoRecording(Camera camera) {
        notices.warn(
                desk.replayLength().isZero()
                        ? "Replay is switched off"
                        : "There is no video of " + camera.name() + " in memory");
    }

    private void snapshot(Camera camera) {
        Projection projection =
                Projections.of(room.roster().config(camera.name()).framing(), view.selectedView());
        replays.inSelectedTile()
                .ifPresentOrElse(
                        replay -> clerk.snapshot(replay, projection, desk.evidenceFolder()),
                        () -> clerk.snapshot(camera, projection, desk.evidenceFolder()));
    }

    /** The first half of a round: tells the cameras what this screen wants. */
    public void demand(long nowNanos) {
        helm.advance();
        view.advance(nowNanos);
        replays.followView();
        viewport = screen.viewport();
        panes = view.panes(viewport.size());
        stage.demand(panes, viewport);
        photographer.demand();
    }

    /** The second half, once the cameras have taken their readings. The problem is the file's, or empty. */
    public void show(String alert, String problem, int pulse, long nowNanos) {
        photographer.take(nowNanos);
        Sight sight = sight(panes, nowNanos);
        if (controls.isMovingCamera() && lifeline.isCut(pulse, nowNanos)) {
            controls.letGo();
        }
        controls.steer(sight);
        List<Tile> tiles = stage.tiles();
        Replay playing = replays.playing();
        if (playing != null) {
            tiles.addAll(playing.tiles(sight, room.calendar()));
        }
        List<Panel> panels = overlays.draw(sight, problem);
        panels.addAll(controls.draw(sight));
        Scene next = curtain.pass(
                new Scene(viewport.size(), tiles, sight.maps(), panels, alert, pulse, showsRepaints),
                target -> stage.isAwaited(target) || (playing != null && target == playing.tile && !target.hasFrame()),
                nowNanos);
        if (!next.equals(scene)) {
            scene = next;
            screen.show(next);
        }
        if (pointerShown != (!desk.kiosk() || controls.isPointerInUse(nowNanos))) {
            pointerShown = !pointerShown;
            screen.showPointer(pointerShown);
        }
    }

    private Sight sight(List<Pane> of, long nowNanos) {
        Replay replay = replays.playing();
        return new Sight(
                viewport,
                of.stream()
                        .filter(pane -> pane.isShown() && !pane.bounds().isEmpty())
                        .map(pane -> spotOf(pane, nowNanos))
                        .toList(),
                view,
                replay == null ? null : replay.player.playhead(),
                room.roster().statuses(),
                room.alarms(),
                room.history(),
                room.darkroom(),
                room.mounts(),
                room.posts(),
                room.calendar().timeOf(nowNanos),
                desk.kiosk(),
                nowNanos);
    }

    private Sight.Spot spotOf(Pane pane, long nowNanos) {
        MapTile map = maps.tileOf(pane, view.calledCamera(), nowNanos);
        return map == null ? stage.spotOf(pane, replays.playing()) : new Sight.Spot(pane, Projection.PLAIN, null, map);
    }

    /** Whether the next round should come within a frame. */
    public boolean isChanging() {
        return curtain.isDown();
    }

    @Override
    public void close() {
        closed = true;
        controls.letGo();
        replays.close();
    }
}
