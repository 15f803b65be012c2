package dev.camwall.client.station;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Command.SetReadout.Readout;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.replay.Playhead;
import dev.camwall.client.ring.Recording;
import dev.camwall.client.steer.MountStatus;
import dev.camwall.client.ui.Controls;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.View;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.window.Viewport;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One screen: it takes its input to the controls, and makes its scenes from its view. Wall thread. */
public final class Station implements AutoCloseable {
    private final int number;
    private final SceneOutput screen;
    private final WallServices services;
    private final View view;
    private final CameraTiles cameraTiles;
    private final MapTiles maps;
    private final Notices notices;
    private final Photographer photographer;
    private final Overlays overlays;
    private final StuckWindowCheck stuckWindow;
    private final Controls controls;
    private final Curtain curtain = new Curtain();
    private final ScreenFailure failure = new ScreenFailure();
    private @Nullable Replay replay;
    private boolean closed;
    private boolean pointerShown = true;
    private @Nullable Scene scene;
    private Viewport viewport;
    private List<Pane> panes = List.of();
    /** What the controls see, until a command or the next input or round outdates it. */
    private @Nullable ScreenState state;

    private long stateNanos;

    /** Screens count from 1. The operator's commands go to the dispatcher. */
    public Station(
            int number, SceneOutput screen, WallServices services, Executor mainThread, Consumer<Command> dispatcher) {
        this.number = number;
        this.screen = screen;
        this.services = services;
        stateNanos = services.calendar.nanos();
        view = new View(services.config, services.config.screens().get(number - 1), stateNanos);
        cameraTiles = new CameraTiles(number, screen, services);
        maps = new MapTiles(screen, services);
        notices = new Notices(services.decoding.clock());
        photographer = new Photographer(screen, services);
        overlays = new Overlays(screen, services.roster, notices);
        stuckWindow = new StuckWindowCheck(screen, mainThread);
        controls = new Controls(
                new Actions(dispatcher.andThen(done -> state = null), this::state, notices),
                view::touch,
                services.wallThread);
        overlays.configureClock(services.config.desk().clock());
        viewport = screen.viewport();
        screen.onInput(input -> {
            long when = services.calendar.nanos();
            services.wallThread.execute(() -> {
                if (!closed) {
                    state = null;
                    stateNanos = when;
                    guardControls(() -> controls.on(input));
                }
            });
        });
    }

    private void guardControls(Runnable work) {
        if (!services.troubles.guard("the controls", work)) {
            controls.reset();
        }
    }

    public SceneOutput screen() {
        return screen;
    }

    public View view() {
        return view;
    }

    public Notices notices() {
        return notices;
    }

    public Photographer photographer() {
        return photographer;
    }

    public void setReadout(Readout readout, boolean on) {
        overlays.set(readout, on);
    }

    /** Call after a reload. */
    public void configure() {
        controls.letGo();
        view.configure(services.config, services.config.screens().get(number - 1));
        // The masks of a camera that has taken its name are not those of its recording.
        if (replay != null && !services.roster.has(replay.camera)) {
            view.setReplaying(false);
        }
        overlays.configureClock(services.config.desk().clock());
    }

    /** One that is in sight and has a camera. Throws a {@link Refusal} if there is none. */
    public ScreenState.Spot cameraTile(int slot) {
        return view.panes(viewport.size()).stream()
                .filter(pane -> pane.slot() == slot && pane.isShown() && pane.camera() != null)
                .map(pane -> cameraTiles.spotOf(pane, replay))
                .findFirst()
                .orElseThrow(() -> Refusal.impossible("that tile has no camera"));
    }

    /** A screen has at most one. It ends when the view no longer shows it. */
    public Optional<Replay> replay() {
        if (replay != null && !view.isReplaying()) {
            replay.close();
            replay = null;
        }
        return Optional.ofNullable(replay);
    }

    /** In the selected tile. Takes ownership of the recording. */
    public void startReplay(Camera camera, Recording recording) {
        replay().ifPresent(Replay::close);
        replay = new Replay(camera, recording, screen, services.decoding);
        view.setReplaying(true);
    }

    /** The first half of a round: tells the cameras what this screen wants. */
    public void demand(long nowNanos) {
        guardRound(() -> tellCameras(nowNanos), nowNanos);
    }

    /** The second half, once the cameras have taken their readings. The problem is the wall's, or empty. */
    public void show(String alert, String problem, int pulse, long nowNanos) {
        guardRound(() -> compose(alert, problem, pulse, nowNanos), nowNanos);
        if (failure.isResting(nowNanos)) {
            post(ScreenFailure.scene(screen.viewport(), alert, pulse));
        }
    }

    private void guardRound(Runnable half, long nowNanos) {
        if (!failure.isResting(nowNanos) && !services.troubles.guard("a screen", half)) {
            boolean again = failure.onFailed(nowNanos);
            services.troubles.guard("resetting a screen", () -> {
                controls.reset();
                if (again) {
                    // The file's own view is the likeliest to work.
                    view.reset();
                }
            });
        }
    }

    private void tellCameras(long nowNanos) {
        // A reload may have masked the steered camera.
        String steered = view.steeredCamera();
        if (steered != null && !services.mounts.status(steered).isSteerable()) {
            view.setSteering(false);
        }
        view.setTurned(services.mounts.inUse());
        view.advance(nowNanos);
        viewport = screen.viewport();
        panes = view.panes(viewport.size());
        cameraTiles.demand(panes, viewport);
        photographer.demand();
    }

    private void compose(String alert, String problem, int pulse, long nowNanos) {
        photographer.take(nowNanos);
        stateNanos = nowNanos;
        ScreenState shown = stateOf(panes);
        state = shown;
        if (controls.isMovingCamera() && stuckWindow.isCut(pulse, nowNanos)) {
            controls.letGo();
        }
        guardControls(controls::steer);
        List<Tile> tiles = cameraTiles.tiles();
        Replay playing = replay;
        if (playing != null) {
            tiles.addAll(playing.tiles(shown, services.calendar));
        }
        List<Panel> panels = overlays.draw(shown, problem);
        guardControls(() -> panels.addAll(controls.draw(state())));
        post(curtain.pass(
                new Scene(
                        viewport.size(),
                        tiles,
                        shown.maps(),
                        panels,
                        alert,
                        pulse,
                        shown.readouts().contains(Readout.REPAINTS)),
                target -> cameraTiles.isAwaited(target)
                        || (playing != null && target == playing.tile && !target.hasFrame()),
                nowNanos));
        if (pointerShown != (!shown.kiosk() || controls.isPointerInUse(nowNanos))) {
            pointerShown = !pointerShown;
            screen.showPointer(pointerShown);
        }
    }

    private void post(Scene next) {
        if (!next.equals(scene)) {
            scene = next;
            screen.show(next);
        }
    }

    private ScreenState state() {
        state = state != null ? state : stateOf(view.panes(viewport.size()));
        return state;
    }

    private ScreenState stateOf(List<Pane> of) {
        Playhead playhead = replay().map(playing -> playing.player.playhead()).orElse(null);
        return new ScreenState(
                number,
                viewport,
                of.stream()
                        .filter(pane -> pane.isShown() && !pane.bounds().isEmpty())
                        .map(this::spotOf)
                        .toList(),
                view.snapshot(),
                playhead,
                overlays.readouts(),
                services.roster.statuses(),
                services.alarms.state().open(),
                services.alarms.chimes(),
                services.history.events(),
                services.treatments,
                services.mounts.statuses().stream()
                        .collect(Collectors.toUnmodifiableMap(MountStatus::camera, mount -> mount)),
                services.posts,
                services.calendar.timeOf(stateNanos),
                services.config.desk().kiosk(),
                stateNanos);
    }

    private ScreenState.Spot spotOf(Pane pane) {
        return pane.map() == null
                ? cameraTiles.spotOf(pane, replay)
                : new ScreenState.Spot(
                        number, pane, Projection.PLAIN, null, maps.tileOf(pane, view.calledCamera(), stateNanos));
    }

    /** Whether the next round should come within a frame. */
    public boolean isChanging() {
        return curtain.isDown();
    }

    @Override
    public void close() {
        closed = true;
        controls.letGo();
        photographer.close();
        Optional.ofNullable(replay).ifPresent(Replay::close);
    }
}
