package dev.camwall.client.station;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.picture.Projections;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.ui.Controls;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.View;
import dev.camwall.config.model.Desk;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.window.Viewport;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One screen. Every command for it, whoever gives it, goes through {@link #apply}. Wall thread. */
public final class Station implements AutoCloseable {
    private final Screen screen;
    private final WallServices services;
    private final View view;
    private final Predicate<Command.CallUp> otherScreens;
    private final CameraTiles cameraTiles;
    private final MapTiles maps;
    private final Notices notices;
    private final EvidenceCommands evidenceCommands;
    private final Photographer photographer;
    private final AlarmCommands alarmCommands;
    private final PtzCommands ptzCommands;
    private final ReplayCommands replays;
    private final EffectCommands effects;
    private final Overlays overlays;
    private final StuckWindowCheck stuckWindow;
    private final Controls controls;
    private final Curtain curtain = new Curtain();
    private final ScreenFailure failure = new ScreenFailure();
    private Desk desk;
    private boolean showsRepaints;
    private boolean closed;
    private boolean pointerShown = true;
    private @Nullable Scene scene;
    private Viewport viewport;
    private List<Pane> panes = List.of();

    /** {@code otherScreens} call a camera up when this one has no hotspot, and say whether they could. */
    public Station(
            Screen screen,
            WallConfig wall,
            ScreenConfig own,
            WallServices services,
            Predicate<Command.CallUp> otherScreens) {
        this.otherScreens = otherScreens;
        this.screen = screen;
        this.services = services;
        view = new View(wall, own, services.nanos());
        cameraTiles = new CameraTiles(screen, services.roster(), services.treatments());
        maps = new MapTiles(screen, services);
        notices = new Notices(services.decoding().clock());
        photographer = new Photographer(screen, services);
        evidenceCommands = new EvidenceCommands(screen, photographer, services, notices);
        alarmCommands = new AlarmCommands(view, services, notices);
        ptzCommands = new PtzCommands(view, services, notices);
        replays = new ReplayCommands(screen, view, services);
        effects = new EffectCommands(services.treatments(), notices);
        overlays = new Overlays(screen, services.roster(), notices);
        stuckWindow = new StuckWindowCheck(screen, services.mainThread());
        controls = new Controls(this::apply, notices, services.wallThread());
        desk = wall.desk();
        overlays.configureClock(desk.clock());
        viewport = screen.viewport();
        screen.onInput(input -> {
            long when = services.nanos();
            services.wallThread().execute(() -> {
                if (!closed) {
                    guardControls(() -> controls.on(input, screenState(view.panes(viewport.size()), when)));
                }
            });
        });
    }

    private void guardControls(Runnable work) {
        if (!services.troubles().guard("the controls", work)) {
            controls.reset();
        }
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
            ptzCommands.apply(ptz);
        } else if (command instanceof Command.Treat treat) {
            services.treatments().use(treat.camera(), treat.recipe());
        } else if (command instanceof Command.Place place) {
            services.posts().place(place.floor(), place.post());
        } else if (command instanceof Command.Copy copy) {
            evidenceCommands.copy(copy.yaml());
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
            case ACKNOWLEDGE, SNOOZE, SHOW_ALARM -> alarmCommands.answerFirst(action);
            case CHIME -> alarmCommands.toggleChime();
            case STEER -> ptzCommands.toggle();
            case ORIGINAL -> withSelected(effects::toggleOriginal);
            case REPAINTS -> {
                showsRepaints = !showsRepaints;
                notices.confirm(showsRepaints ? "Outlines of what is repainted; D ends them" : "No outlines");
            }
            case STATISTICS -> overlays.toggleStatistics();
            case CLOCK -> overlays.toggleClock();
            case FULLSCREEN -> unlessKiosk(screen::toggleFullscreen);
            case QUIT -> unlessKiosk(services.quit());
            default -> {
                if (action == Command.Action.RESET) {
                    services.treatments().reset();
                    services.posts().reset();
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
                Projections.of(services.roster().config(camera.name()).framing()),
                Photographer.Wish.BEST,
                services.nanos());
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
            action.accept(services.roster().camera(name));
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
                        recording -> evidenceCommands.clip(camera, recording, desk.evidenceFolder()),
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
                Projections.of(services.roster().config(camera.name()).framing(), view.selectedView());
        replays.inSelectedTile()
                .ifPresentOrElse(
                        replay -> evidenceCommands.snapshot(replay, projection, desk.evidenceFolder()),
                        () -> evidenceCommands.snapshot(camera, projection, desk.evidenceFolder()));
    }

    /** The first half of a round: tells the cameras what this screen wants. */
    public void demand(long nowNanos) {
        if (!failure.isResting(nowNanos)) {
            guardRound(() -> tellCameras(nowNanos), nowNanos);
        }
    }

    private void guardRound(Runnable half, long nowNanos) {
        if (!services.troubles().guard("a screen", half)) {
            boolean again = failure.onFailed(nowNanos);
            services.troubles().guard("resetting a screen", () -> {
                controls.reset();
                if (again) {
                    // The file's own view is the likeliest to work.
                    view.apply(Command.Action.RESET);
                }
            });
        }
    }

    private void tellCameras(long nowNanos) {
        ptzCommands.advance();
        view.advance(nowNanos);
        replays.followView();
        viewport = screen.viewport();
        panes = view.panes(viewport.size());
        cameraTiles.demand(panes, viewport);
        photographer.demand();
    }

    /** The second half, once the cameras have taken their readings. The problem is the wall's, or empty. */
    public void show(String alert, String problem, int pulse, long nowNanos) {
        if (!failure.isResting(nowNanos)) {
            guardRound(() -> compose(alert, problem, pulse, nowNanos), nowNanos);
        }
        if (failure.isResting(nowNanos)) {
            post(ScreenFailure.scene(screen.viewport(), alert, pulse));
        }
    }

    private void post(Scene next) {
        if (!next.equals(scene)) {
            scene = next;
            screen.show(next);
        }
    }

    private void compose(String alert, String problem, int pulse, long nowNanos) {
        photographer.take(nowNanos);
        ScreenState screenState = screenState(panes, nowNanos);
        if (controls.isMovingCamera() && stuckWindow.isCut(pulse, nowNanos)) {
            controls.letGo();
        }
        guardControls(() -> controls.steer(screenState));
        List<Tile> tiles = cameraTiles.tiles();
        Replay playing = replays.playing();
        if (playing != null) {
            tiles.addAll(playing.tiles(screenState, services.calendar()));
        }
        List<Panel> panels = overlays.draw(screenState, problem);
        guardControls(() -> panels.addAll(controls.draw(screenState)));
        post(curtain.pass(
                new Scene(viewport.size(), tiles, screenState.maps(), panels, alert, pulse, showsRepaints),
                target -> cameraTiles.isAwaited(target)
                        || (playing != null && target == playing.tile && !target.hasFrame()),
                nowNanos));
        if (pointerShown != (!desk.kiosk() || controls.isPointerInUse(nowNanos))) {
            pointerShown = !pointerShown;
            screen.showPointer(pointerShown);
        }
    }

    private ScreenState screenState(List<Pane> of, long nowNanos) {
        Replay replay = replays.playing();
        return new ScreenState(
                viewport,
                of.stream()
                        .filter(pane -> pane.isShown() && !pane.bounds().isEmpty())
                        .map(pane -> spotOf(pane, nowNanos))
                        .toList(),
                view,
                replay == null ? null : replay.player.playhead(),
                services.roster().statuses(),
                services.alarms(),
                services.history(),
                services.treatments(),
                services.mounts(),
                services.posts(),
                services.calendar().timeOf(nowNanos),
                desk.kiosk(),
                nowNanos);
    }

    private ScreenState.Spot spotOf(Pane pane, long nowNanos) {
        return pane.map() == null
                ? cameraTiles.spotOf(pane, replays.playing())
                : new ScreenState.Spot(pane, Projection.PLAIN, null, maps.tileOf(pane, view.calledCamera(), nowNanos));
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
