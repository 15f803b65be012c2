package dev.camwall.client.wall;

import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Command.SetReadout.Readout;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.command.TileId;
import dev.camwall.client.ui.Controls;
import dev.camwall.client.ui.Rehearsal;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.timeline.PastSources;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.Past;
import dev.camwall.client.view.View;
import dev.camwall.config.model.Layout;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.window.Viewport;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One screen: it takes its input to the controls, and makes its scenes from its view. Wall thread. */
final class ScreenController implements AutoCloseable {
    private final int number;
    private final SceneOutput screen;
    private final SharedState shared;
    private final View view;
    private final CameraTiles cameraTiles;
    private final MapTiles maps;
    private final Notices notices;
    private final SnapshotTaker snapshots;
    private final Overlays overlays;
    private final StuckWindowCheck stuckWindow;
    private final Controls controls;
    private final GuardSignIn signIn;
    private final ViewSaves saves;
    private final LookBackLog lookBacks;
    private final SceneTransition transition = new SceneTransition();
    private final ScreenFailure failure = new ScreenFailure();
    private @Nullable ScreenReplay replay;
    private boolean closed;
    private boolean used;
    private boolean pointerShown = true;
    private boolean takesText;
    private @Nullable Scene scene;
    private Viewport viewport;
    private List<Pane> panes = List.of();
    private List<String> troubles = List.of();
    /** What the controls see, until a command or the next input or round outdates it. */
    private @Nullable ScreenState state;

    private long stateNanos;

    /** Screens count from 1. The operator's commands go to the dispatcher. */
    ScreenController(
            int number, SceneOutput screen, SharedState shared, Executor mainThread, Consumer<Command> dispatcher) {
        this.number = number;
        this.screen = screen;
        this.shared = shared;
        stateNanos = shared.calendar.nanos();
        view = new View(shared.config, shared.config.screens().get(number - 1), stateNanos);
        cameraTiles = new CameraTiles(number, screen, shared);
        maps = new MapTiles(screen, shared);
        notices = new Notices(shared.decoding.clock());
        signIn = new GuardSignIn(number, shared, notices);
        saves = new ViewSaves(shared, notices);
        lookBacks = new LookBackLog(number, shared);
        snapshots = new SnapshotTaker(screen, shared);
        overlays = new Overlays(screen, shared.roster, notices);
        stuckWindow = new StuckWindowCheck(screen, mainThread);
        AlarmAnswers answers = new AlarmAnswers();
        Consumer<Command> own = dispatcher.andThen(answers::onOwnCommand).andThen(done -> state = null);
        controls = new Controls(new Actions(own, this::state, notices, answers), pastSources(), this::touch);
        overlays.configureClock(shared.config.operator().clock());
        viewport = screen.viewport();
        screen.onInput(input -> {
            long when = shared.calendar.nanos();
            shared.wallThread.execute(() -> {
                if (!closed) {
                    state = null;
                    stateNanos = when;
                    guardControls(() -> controls.on(input));
                }
            });
        });
    }

    private PastSources pastSources() {
        return new PastSources(shared.archives, shared.journal, shared.history::revision, shared.wallThread);
    }

    /** Of the controls, with this screen as it is now. */
    Rehearsal rehearsal() {
        return new Rehearsal(stateOf(layOut()), new Notices(shared.decoding.clock()), pastSources());
    }

    /** Whether anybody has yet moved its pointer or pressed a key. */
    boolean wasUsed() {
        return used;
    }

    private void touch(long nowNanos) {
        used = true;
        view.touch(nowNanos);
        if (replay != null) {
            replay.touch(nowNanos);
        }
    }

    private void guardControls(Runnable work) {
        if (!shared.troubles.guard("the controls", work)) {
            controls.reset();
        }
    }

    SceneOutput screen() {
        return screen;
    }

    View view() {
        return view;
    }

    Notices notices() {
        return notices;
    }

    ViewSaves saves() {
        return saves;
    }

    GuardSignIn signIn() {
        return signIn;
    }

    /** Call after a command that has moved its playhead, so that the history names the sender. */
    void onLookedBack(Sender sender) {
        lookBacks.onAsked(sender, past(shared.calendar.nanos()));
    }

    SnapshotTaker snapshots() {
        return snapshots;
    }

    WallSnapshot.Screen snapshot() {
        return new WallSnapshot.Screen(
                number, screen.viewport().connected(), view.snapshot(), past(shared.calendar.nanos()));
    }

    void setReadout(Readout readout, boolean on) {
        overlays.set(readout, on);
    }

    /** Call after a reload. */
    void configure() {
        controls.letGo();
        boolean wasPast = view.past().isReplaying();
        List<Layout> unsaved = view.edits().unsaved();
        view.configure(shared.config, shared.config.screens().get(number - 1));
        unsaved.stream()
                .filter(layout -> !view.edits().arranged(layout.name()).equals(Optional.of(layout)))
                .findFirst()
                .ifPresent(layout -> notices.warn(shared.words.get(
                        "views.layout.dropped", "layout", LayoutNames.shown(layout.name(), shared.words))));
        if (replay != null) {
            replay.dropReplaced();
        }
        if (wasPast && !view.past().isReplaying()) {
            notices.warn(shared.words.get("wall.live.reloaded"));
        }
        overlays.configureClock(shared.config.operator().clock());
    }

    /** One that is in sight and has a camera. Throws a {@link Refusal} if there is none. */
    ShownTile cameraTile(int slot) {
        return layOut().stream()
                .filter(pane -> pane.slot() == slot && pane.isShown() && pane.camera() != null)
                .map(pane -> cameraTiles.shownTile(pane, replay))
                .findFirst()
                .orElseThrow(() -> Refusal.impossible("that tile has no camera"));
    }

    /** Empty while the screen is live. It has the players that the view now calls for. */
    Optional<ScreenReplay> replay() {
        if (replay != null && !view.past().isReplaying()) {
            replay.close();
            replay = null;
        } else if (replay != null) {
            replay.follow(layOut());
        }
        return Optional.ofNullable(replay);
    }

    /** For the tiles that the view has just taken into the past. */
    ScreenReplay startReplay(Instant at, double speed) {
        Optional.ofNullable(replay).ifPresent(ScreenReplay::close);
        replay = new ScreenReplay(at, speed, view, screen, shared);
        return replay;
    }

    private @Nullable Past past(long nowNanos) {
        return replay().map(playing -> playing.snapshot(nowNanos)).orElse(null);
    }

    private void advanceReplay(ScreenReplay playing, long nowNanos) {
        playing.advance(nowNanos);
        if (playing.isForgotten(nowNanos)) {
            view.past().abandonPast();
        } else if (playing.hasCaughtUp(nowNanos)) {
            view.past().goLive();
        }
        if (!view.past().isReplaying()) {
            notices.confirm(shared.words.get("wall.live.again"));
            var unused = replay();
        }
    }

    /** The playhead's time, and those of the pictures that the players hold, now mean other moments. */
    void onCalendarStep() {
        if (replay().isPresent()) {
            view.past().goLive();
            notices.warn(shared.words.get("wall.live.clock_changed"));
            var unused = replay();
        }
    }

    /** The start of a round: moves the tour and the cycles on. */
    void advance(long nowNanos) {
        guardRound(() -> advanceView(nowNanos), nowNanos);
    }

    /** Then it tells the cameras what this screen wants. */
    void demand(long nowNanos) {
        guardRound(() -> tellCameras(nowNanos), nowNanos);
    }

    /** The end of a round, once the cameras have taken their readings. */
    void show(String alert, List<String> troubles, int pulse, long nowNanos) {
        guardRound(() -> compose(alert, troubles, pulse, nowNanos), nowNanos);
        if (failure.isResting(nowNanos)) {
            post(ScreenFailure.scene(screen.viewport(), alert, pulse, shared.words));
        }
    }

    private void guardRound(Runnable part, long nowNanos) {
        if (!failure.isResting(nowNanos) && !shared.troubles.guard("a screen", part)) {
            boolean again = failure.onFailed(nowNanos);
            shared.troubles.guard("resetting a screen", () -> {
                controls.reset();
                if (again) {
                    // The file's own view is the likeliest to work.
                    view.reset();
                }
            });
        }
    }

    private void advanceView(long nowNanos) {
        // A reload may have masked the steered camera.
        String steered = view.steeredCamera();
        if (steered != null && !shared.ptz.status(steered).isSteerable()) {
            view.setSteering(false);
        }
        view.setTurned(shared.ptz.inUse());
        view.advance(nowNanos);
        view.showAlarmOnMap(shared.positions);
    }

    private void tellCameras(long nowNanos) {
        viewport = screen.viewport();
        replay().ifPresent(playing -> advanceReplay(playing, nowNanos));
        panes = layOut();
        cameraTiles.demand(withPreview(panes), viewport, replay != null && replay.isEnding(nowNanos));
        snapshots.demand();
    }

    /** The side panel's preview is a tile like any other, with its masks and its caption, but is in no layout. */
    private List<Pane> withPreview(List<Pane> ofView) {
        Tab.Preview preview = controls.preview(viewport).orElse(null);
        String camera = preview == null ? null : preview.camera();
        if (preview == null || camera == null || shared.roster.find(camera).isEmpty()) {
            return ofView;
        }
        Pane pane = new Pane(TileId.NONE, camera, Presence.SHOWN, preview.area(), Zoom.NONE, null, null, Set.of());
        return Stream.concat(ofView.stream(), Stream.of(pane)).toList();
    }

    private void compose(String alert, List<String> ofTheWall, int pulse, long nowNanos) {
        troubles = overlays.withOwnTrouble(ofTheWall);
        snapshots.take(nowNanos);
        stateNanos = nowNanos;
        ScreenState shown = stateOf(panes);
        state = shown;
        lookBacks.follow(shown.past(), nowNanos);
        if (controls.isMovingCamera() && stuckWindow.isCut(pulse, nowNanos)) {
            controls.letGo();
        }
        guardControls(controls::steer);
        List<Tile> tiles = cameraTiles.tiles(shown, controls.pill(shown));
        ScreenReplay playing = replay;
        if (playing != null) {
            tiles.addAll(playing.tiles(shown));
        }
        List<Panel> panels = overlays.draw(shown);
        guardControls(() -> panels.addAll(controls.draw(state())));
        post(transition.pass(
                new Scene(
                        viewport.size(),
                        tiles,
                        shown.maps(),
                        panels,
                        alert,
                        pulse,
                        shown.readouts().contains(Readout.REPAINTS),
                        Captions.onExpiry(shared.words)),
                target -> cameraTiles.isAwaited(target) || (playing != null && playing.isAwaited(target)),
                nowNanos));
        if (pointerShown != (!shown.kiosk() || controls.isPointerInUse(nowNanos))) {
            pointerShown = !pointerShown;
            screen.showPointer(pointerShown);
        }
        if (takesText != controls.takesText()) {
            takesText = !takesText;
            screen.takeText(takesText);
        }
    }

    private void post(Scene next) {
        if (!next.equals(scene)) {
            scene = next;
            screen.show(next);
        }
    }

    /** In the room that the controls leave. The strips lie over live tiles, but would hide the band that marks a replay. */
    private List<Pane> layOut() {
        Rect room = controls.room(viewport);
        if (view.past().showsPast()) {
            int strips = Math.min(
                    room.height(),
                    ScreenState.heightOfStrips(shared.alarms.state(), troubles, new Look(viewport.scale())));
            room = new Rect(room.x(), room.y() + strips, room.width(), room.height() - strips);
        }
        int right = room.x();
        int down = room.y();
        List<Pane> laid = view.panes(room.size());
        return right == 0 && down == 0
                ? laid
                : laid.stream().map(pane -> pane.movedBy(right, down)).toList();
    }

    private ScreenState state() {
        state = state != null ? state : stateOf(layOut());
        return state;
    }

    private ScreenState stateOf(List<Pane> of) {
        Past past = past(stateNanos);
        return new ScreenState(
                number,
                viewport,
                controls.foot(viewport),
                controls.room(viewport),
                of.stream()
                        .filter(pane -> pane.isShown() && !pane.bounds().isEmpty())
                        .map(this::shownTile)
                        .toList(),
                view.snapshot(),
                past,
                overlays.readouts(),
                shared.roster.statuses(),
                shared.roster.groups(),
                shared.alarms.state(),
                shared.chimeIsSilent,
                shared.pictures,
                shared.ptz.statuses().stream()
                        .collect(Collectors.toUnmodifiableMap(PtzStatus::camera, status -> status)),
                shared.positions,
                shared.exports.progress(),
                troubles,
                signIn.state(),
                saves.state(),
                shared.words,
                shared.calendar.timeOf(stateNanos),
                shared.config.operator().kiosk(),
                stateNanos);
    }

    private ShownTile shownTile(Pane pane) {
        return pane.map() == null
                ? cameraTiles.shownTile(pane, replay)
                : new ShownTile(
                        number, pane, Projection.PLAIN, null, maps.tileOf(pane, view.calledCamera(), stateNanos));
    }

    /** Whether the next round should come within a frame. */
    boolean isChanging() {
        return transition.isDown();
    }

    @Override
    public void close() {
        closed = true;
        controls.close();
        snapshots.close();
        Optional.ofNullable(replay).ifPresent(ScreenReplay::close);
    }
}
