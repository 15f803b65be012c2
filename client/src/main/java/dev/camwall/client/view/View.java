package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.tuning.Presence;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Size;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One screen's state. It has no window, no thread and no clock of its own. */
public final class View {
    /** How a tour stands. */
    public enum Touring {
        NONE,
        RUNNING,
        HELD,
        PAUSED
    }

    /** The operator counts as working for this long after touching a key or the mouse. */
    static final long WORKING_NANOS = 10_000_000_000L;

    private static final Set<Command> TOUR_ACTIONS = Set.of(
            Command.Action.TOUR, Command.Action.PAUSE, Command.Action.NEXT_LAYOUT, Command.Action.PREVIOUS_LAYOUT);

    private final Boards boards;
    private ScreenConfig screen;
    private Rotation rotation;
    private Focus focus;
    private final Takeover takeover = new Takeover();
    private List<String> alarmed = List.of();
    private Set<String> turned = Set.of();
    private boolean listening;
    private long lastNanos;
    private long workingUntilNanos;

    public View(WallConfig wall, ScreenConfig screen, long nowNanos) {
        boards = new Boards(wall);
        this.screen = screen;
        rotation = new Rotation(screen, boards.names());
        focus = new Focus(boards.named(screen.layout()));
        lastNanos = nowNanos;
        workingUntilNanos = nowNanos;
    }

    /** Whatever the new file has not changed stays as the operator left it. */
    public void configure(WallConfig wall, ScreenConfig newScreen) {
        List<String> before = layouts();
        boards.configure(wall);
        if (!newScreen.equals(screen) || !layouts().equals(before)) {
            Rotation old = rotation;
            rotation = new Rotation(newScreen, layouts());
            if (newScreen.equals(screen) && !old.isRunning() && boards.hasLayout(old.present())) {
                rotation.show(old.present());
            }
        }
        screen = newScreen;
        takeover.show(null);
        setAlarmed(alarmed.stream().filter(boards::hasCamera).toList());
        if (selectedCamera() != null && !boards.hasCamera(selectedCamera())) {
            focus = new Focus(boards.named(layout()));
        }
        followRotation();
    }

    /** The operator has done something. */
    public void touch(long nowNanos) {
        workingUntilNanos = nowNanos + WORKING_NANOS;
    }

    /** A command that names something unknown does nothing. */
    public void apply(Command command) {
        if (!namesOnlyKnown(command)) {
            return;
        }
        if (takeover.focus() != null && !sparesTakeover(command)) {
            takeover.dismiss();
            if (command == Command.Action.BACK || command == Command.Action.ENLARGE) {
                return;
            }
        }
        if (changesTour(command)) {
            active().endSteering();
        }
        if (command instanceof Command.ShowLayout show) {
            rotation.show(show.name());
            focus = new Focus(boards.named(show.name()));
        } else if (command instanceof Command.SetTour tour) {
            rotation.setRunning(tour.running());
            workingUntilNanos = lastNanos;
        } else if (command instanceof Command.Action action) {
            act(action);
        } else {
            (command instanceof Command.Fill ? focus : active()).apply(command);
        }
        followRotation();
    }

    private static boolean changesTour(Command command) {
        return command instanceof Command.SetTour || TOUR_ACTIONS.contains(command);
    }

    private boolean namesOnlyKnown(Command command) {
        if (command instanceof Command.SetMap set) {
            return boards.hasFloor(set.map().floor());
        }
        String camera = command instanceof Command.Bring bring ? bring.camera() : null;
        return command instanceof Command.ShowLayout show
                ? boards.hasLayout(show.name())
                : (camera == null || boards.hasCamera(camera));
    }

    /** Any other command means that the operator wants the screen back. */
    private boolean sparesTakeover(Command command) {
        return command instanceof Command.Fill
                || command instanceof Command.SetTour
                || command instanceof Command.Select
                || command instanceof Command.SetZoom
                || command instanceof Command.SetView
                || command instanceof Command.MoveSelection
                || command == Command.Action.REPLAY
                || command == Command.Action.STEER
                || command == Command.Action.SOUND;
    }

    private Focus active() {
        return Objects.requireNonNullElse(takeover.focus(), focus);
    }

    /** The cameras that anybody is steering, here or elsewhere. They stay on the screen. */
    public void setTurned(Set<String> names) {
        turned = names;
    }

    private boolean isTurned(Slot slot) {
        String camera = focus.board().cameraOf(slot);
        return camera != null && (turned.contains(camera) || camera.equals(steeredCamera()));
    }

    /**
     * The most urgent first. An alarm takes no screen from a replay, whose frames would be lost, or from an operator
     * who is following somebody with a camera.
     */
    public void setAlarms(List<Alarm> open, boolean takesOver) {
        setAlarmed(open.stream().map(Alarm::camera).toList());
        if (!isReplaying() && steeredCamera() == null) {
            takeover.show(takesOver && !open.isEmpty() ? open.get(0) : null);
        }
        followRotation();
    }

    private void setAlarmed(List<String> names) {
        alarmed = names;
        boards.setAlarmed(names);
        focus.settle();
    }

    public Memory memory() {
        return new Memory(
                screen.layout(),
                rotation.isRunning() ? null : layout(),
                focus.isEnlarged() ? focus.selectedCamera() : null,
                boards.edits());
    }

    public void recall(Memory memory) {
        boards.redo(memory.edits());
        if (memory.start().equals(screen.layout())) {
            apply(memory.layout() == null ? new Command.SetTour(true) : new Command.ShowLayout(memory.layout()));
            if (memory.camera() != null) {
                apply(new Command.ShowCamera(memory.camera()));
            }
        }
    }

    /** The camera that fills the screen, if one does. */
    public @Nullable String enlargedCamera() {
        return active().isEnlarged() ? selectedCamera() : null;
    }

    /** The layout's, with an empty name for an empty tile. */
    public List<String> tileCameras() {
        return focus.board().slots.stream()
                .map(slot -> Objects.requireNonNullElse(focus.board().cameraOf(slot), ""))
                .toList();
    }

    private void act(Command.Action action) {
        switch (action) {
            case NEXT_LAYOUT, PREVIOUS_LAYOUT -> {
                rotation.step(action == Command.Action.NEXT_LAYOUT ? 1 : -1);
                workingUntilNanos = lastNanos;
            }
            case TOUR, PAUSE -> {
                rotation.setRunning(!rotation.isRunning());
                workingUntilNanos = lastNanos;
            }
            case RESET -> {
                boards.reset();
                setAlarmed(alarmed);
                rotation = new Rotation(screen, layouts());
            }
            case SOUND -> listening = !listening;
            default -> active().apply(action);
        }
    }

    public void advance(long nowNanos) {
        long elapsed = nowNanos - lastNanos;
        lastNanos = nowNanos;
        boolean working = nowNanos - workingUntilNanos < 0;
        for (Slot slot : focus.board().slots) {
            slot.run(
                    elapsed,
                    focus.isStudied(slot) || isTurned(slot) || (focus.isSelected(slot) && (working || listening)));
        }
        rotation.run(elapsed, working || isBusy());
        followRotation();
    }

    private boolean isBusy() {
        return listening
                || active().isStudying()
                || focus.board().showsAlarm()
                || focus.board().slots.stream().anyMatch(this::isTurned);
    }

    private void followRotation() {
        if (focus.board() != boards.named(layout())) {
            focus = new Focus(boards.named(layout()));
        }
        listening &= selectedCamera() != null;
    }

    public String layout() {
        return rotation.present();
    }

    /** What the file's entry for this tile says of its size. */
    public Optional<Layout.Place> spanOf(int slot) {
        return active().board().layout.spanOf(slot);
    }

    public List<String> layouts() {
        return boards.names();
    }

    public @Nullable String selectedCamera() {
        return active().selectedCamera();
    }

    /** The selected tile's, if it has one of its own. */
    public Fisheye.@Nullable View selectedView() {
        return active().selectedView();
    }

    /** The one that a map marks: the selected camera, or else the hotspot's. */
    public @Nullable String calledCamera() {
        Board board = focus.board();
        return selectedCamera() != null
                ? selectedCamera()
                : board.hotspot().map(board::cameraOf).orElse(null);
    }

    /** The selected one, while this screen is in its steering mode. */
    public @Nullable String steeredCamera() {
        return active().steeredCamera();
    }

    public void endReplay() {
        active().endReplay();
    }

    public boolean isReplaying() {
        return active().isReplaying();
    }

    public boolean isSelectedReplaying() {
        return active().slots().stream().anyMatch(slot -> active().isSelected(slot) && active().isReplaying(slot));
    }

    public boolean hasHotspot() {
        return focus.board().hotspot().isPresent();
    }

    public boolean isListening() {
        return listening;
    }

    /** A screen with a layout of its own has no tour to speak of until the operator starts it. */
    public Touring touring() {
        if (rotation.isRunning()) {
            return isBusy() ? Touring.HELD : Touring.RUNNING;
        }
        return screen.touring() ? Touring.PAUSED : Touring.NONE;
    }

    public boolean canTour() {
        return rotation.isTour();
    }

    /** The present view's tiles in order, then the places of the cameras that may come next. */
    public List<Pane> panes(Size size) {
        Panes panes = new Panes(size, alarmed);
        panes.addTiles(active());
        if (active() != focus) {
            panes.addWaiting(focus);
        }
        panes.addNextOfCycles(focus.board());
        if (touring() != Touring.NONE) {
            panes.addComing(boards.named(rotation.after(1)), rotation.presenceOfNext());
            panes.addComing(boards.named(rotation.after(-1)), Presence.STANDBY);
        }
        return panes.all();
    }
}
