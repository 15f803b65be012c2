package dev.camwall.client.view;

import dev.camwall.client.tuning.Presence;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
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

    private final Map<String, Board> boards = new LinkedHashMap<>();
    private Set<String> cameras;
    private ScreenConfig screen;
    private Rotation rotation;
    private Focus focus;
    private boolean listening;
    private long lastNanos;
    private long workingUntilNanos;

    public View(WallConfig wall, ScreenConfig screen, long nowNanos) {
        wall.layouts().forEach(layout -> boards.put(layout.name(), new Board(layout)));
        this.screen = screen;
        cameras = namesOf(wall);
        rotation = new Rotation(screen, List.copyOf(boards.keySet()));
        focus = new Focus(board(screen.layout()));
        lastNanos = nowNanos;
        workingUntilNanos = nowNanos;
    }

    private static Set<String> namesOf(WallConfig wall) {
        return wall.cameras().stream().map(CameraConfig::name).collect(Collectors.toSet());
    }

    /** Whatever the new file has not changed stays as the operator left it. */
    public void configure(WallConfig wall, ScreenConfig newScreen) {
        Map<String, Board> before = new LinkedHashMap<>(boards);
        cameras = namesOf(wall);
        boards.clear();
        for (Layout layout : wall.layouts()) {
            Board old = before.get(layout.name());
            boards.put(
                    layout.name(),
                    old != null && old.layout.equals(layout) && old.namesOnly(cameras) ? old : new Board(layout));
        }
        if (!newScreen.equals(screen) || !layouts().equals(List.copyOf(before.keySet()))) {
            Rotation old = rotation;
            rotation = new Rotation(newScreen, layouts());
            if (newScreen.equals(screen) && !old.isRunning() && boards.containsKey(old.present())) {
                rotation.show(old.present());
            }
        }
        screen = newScreen;
        if (selectedCamera() != null && !cameras.contains(selectedCamera())) {
            focus = new Focus(board(layout()));
        }
        followRotation();
    }

    /** The operator has done something. */
    public void touch(long nowNanos) {
        workingUntilNanos = nowNanos + WORKING_NANOS;
    }

    /** A command that names something unknown does nothing. */
    public void apply(Command command) {
        if (command instanceof Command.ShowLayout show && boards.containsKey(show.name())) {
            rotation.show(show.name());
            focus = new Focus(board(show.name()));
        } else if (command instanceof Command.Action action) {
            act(action);
        } else if (!(command instanceof Command.Put put) || cameras.contains(put.camera())) {
            focus.apply(command);
        }
        followRotation();
    }

    private void act(Command.Action action) {
        switch (action) {
            case NEXT_LAYOUT, PREVIOUS_LAYOUT -> {
                rotation.step(action == Command.Action.NEXT_LAYOUT ? 1 : -1);
                workingUntilNanos = lastNanos;
            }
            case TOUR, PAUSE -> {
                rotation.toggle();
                workingUntilNanos = lastNanos;
            }
            case RESET -> {
                boards.replaceAll((name, board) -> new Board(board.layout));
                rotation = new Rotation(screen, layouts());
            }
            case SOUND -> listening = !listening;
            default -> focus.apply(action);
        }
    }

    public void advance(long nowNanos) {
        long elapsed = nowNanos - lastNanos;
        lastNanos = nowNanos;
        boolean working = nowNanos - workingUntilNanos < 0;
        for (Slot slot : focus.board().slots) {
            slot.run(elapsed, focus.isStudied(slot) || (focus.isSelected(slot) && (working || listening)));
        }
        rotation.run(elapsed, working || isBusy());
        followRotation();
    }

    private boolean isBusy() {
        return listening || focus.isStudying();
    }

    private void followRotation() {
        if (focus.board() != board(layout())) {
            focus = new Focus(board(layout()));
        }
        listening &= selectedCamera() != null;
    }

    private Board board(String name) {
        return Objects.requireNonNull(boards.get(name));
    }

    public String layout() {
        return rotation.present();
    }

    public List<String> layouts() {
        return List.copyOf(boards.keySet());
    }

    public @Nullable String selectedCamera() {
        return focus.selectedCamera();
    }

    public boolean isReplaying() {
        return focus.slots().stream().anyMatch(focus::isReplaying);
    }

    public boolean isSelectedReplaying() {
        return focus.slots().stream().anyMatch(slot -> focus.isSelected(slot) && focus.isReplaying(slot));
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
        List<Pane> panes = new ArrayList<>();
        Board board = focus.board();
        for (Slot slot : focus.slots()) {
            boolean enlarged = focus.isEnlarged() && focus.isSelected(slot);
            panes.add(new Pane(
                    panes.size(),
                    board.cameraOf(slot),
                    enlarged || !focus.isEnlarged() ? Presence.SHOWN : Presence.READY,
                    enlarged ? Rect.of(size) : board.boundsOf(slot, size),
                    focus.zoomOf(slot),
                    traitsOf(slot, enlarged)));
        }
        board.slots.stream()
                .filter(Slot::cycles)
                .forEach(slot ->
                        panes.add(coming(slot.nextCamera(), slot.presenceOfNext(), board.boundsOf(slot, size))));
        if (touring() != Touring.NONE) {
            addComing(board(rotation.after(1)), rotation.presenceOfNext(), size, panes);
            addComing(board(rotation.after(-1)), Presence.STANDBY, size, panes);
        }
        return panes;
    }

    private Set<Pane.Trait> traitsOf(Slot slot, boolean enlarged) {
        Set<Pane.Trait> traits = EnumSet.noneOf(Pane.Trait.class);
        if (focus.isSelected(slot)) {
            traits.add(Pane.Trait.SELECTED);
        }
        if (enlarged) {
            traits.add(Pane.Trait.ENLARGED);
        }
        if (focus.isReplaying(slot)) {
            traits.add(Pane.Trait.REPLAYING);
        }
        if (slot.content().hotspot()) {
            traits.add(Pane.Trait.HOTSPOT);
        }
        return traits;
    }

    /** A camera that is here already takes its picture along, and needs no second place. */
    private static void addComing(Board board, Presence presence, Size size, List<Pane> panes) {
        Map<String, Integer> spare = new HashMap<>();
        panes.stream()
                .filter(pane -> pane.slot() != Pane.NO_SLOT)
                .map(Pane::camera)
                .filter(Objects::nonNull)
                .forEach(camera -> spare.merge(camera, 1, Integer::sum));
        for (Slot slot : board.slots) {
            String camera = board.cameraOf(slot);
            if (camera != null && spare.merge(camera, -1, Integer::sum) < 0) {
                panes.add(coming(camera, presence, board.boundsOf(slot, size)));
            }
        }
    }

    private static Pane coming(String camera, Presence presence, Rect bounds) {
        return new Pane(Pane.NO_SLOT, camera, presence, bounds, Zoom.NONE, Set.of());
    }
}
