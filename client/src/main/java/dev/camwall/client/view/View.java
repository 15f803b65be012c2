package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.tuning.Presence;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One screen's state. It has no window, no thread and no clock of its own. What cannot be done throws a {@link Refusal}.
 * Cameras are named as the file spells them.
 */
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

    /** It pauses the tour. */
    public void showLayout(String name) {
        if (!boards.hasLayout(name)) {
            throw Refusal.unknown("layout");
        }
        takeover.dismiss();
        rotation.show(name);
        focus = new Focus(boards.named(name));
        followRotation();
    }

    public void setTouring(boolean running) {
        if (running && !rotation.isTour()) {
            throw Refusal.impossible("this screen has no tour");
        }
        active().endSteering();
        rotation.setRunning(running);
        workingUntilNanos = lastNanos;
    }

    /** To the next layout or the one before. */
    public void step(int steps) {
        takeover.dismiss();
        focus.endSteering();
        rotation.step(steps);
        workingUntilNanos = lastNanos;
        followRotation();
    }

    /** To the file's view. */
    public void reset() {
        takeover.dismiss();
        boards.reset();
        setAlarmed(alarmed);
        rotation = new Rotation(screen, layouts());
        followRotation();
    }

    /** To the live tiles at their own size, or from an alarm's camera to the view under it. */
    public void back() {
        if (!dismissTakeover()) {
            change(focus, Focus::back);
        }
    }

    /** Over the whole screen. */
    public void showCamera(String camera) {
        changeOwn(own -> own.showCamera(camera));
    }

    /** In a hotspot, or where there is none, over the whole screen. */
    public void callUp(String camera) {
        changeOwn(own -> own.callUp(camera));
    }

    /** A tile of the layout, which may lie under an alarm's camera. */
    public void fill(int slot, @Nullable String camera) {
        change(focus, own -> own.fill(slot, camera));
    }

    public void put(int slot, @Nullable String camera) {
        changeOwn(own -> own.put(slot, camera));
    }

    public void swap(int slot, int other) {
        changeOwn(own -> own.swap(slot, other));
    }

    public void enlarge(int slot, boolean on) {
        if (!dismissTakeover()) {
            change(focus, own -> own.enlarge(slot, on));
        }
    }

    public void setMap(int slot, MapView map) {
        if (!boards.hasFloor(map.floor())) {
            throw Refusal.unknown("floor");
        }
        changeOwn(own -> own.setMap(slot, map));
    }

    /** This and the next six are for the tiles in sight, and leave an alarm's camera there. */
    public void select(int slot) {
        change(active(), shown -> shown.select(slot));
    }

    public void moveSelection(int right, int down, boolean carrying) {
        change(active(), shown -> shown.moveSelection(right, down, carrying));
    }

    public void setZoom(int slot, Zoom zoom) {
        change(active(), shown -> shown.changeCloseup(slot, closeup -> closeup.zoomed(zoom)));
    }

    public void setView(Command.SetView set) {
        change(active(), shown -> shown.changeCloseup(set.tile().slot(), closeup -> closeup.after(set)));
    }

    /** Of the selected tile, like the next two. */
    public void setReplaying(boolean on) {
        change(active(), shown -> shown.setReplaying(on));
    }

    public void setSteering(boolean on) {
        change(active(), shown -> shown.setSteering(on));
    }

    public void setListening(boolean on) {
        listening = on && selectedCamera() != null;
    }

    /** The operator wants the screen back from an alarm. */
    private void changeOwn(Consumer<Focus> change) {
        takeover.dismiss();
        change(focus, change);
    }

    private void change(Focus of, Consumer<Focus> change) {
        try {
            change.accept(of);
        } finally {
            of.settle();
            followRotation();
        }
    }

    private boolean dismissTakeover() {
        boolean was = takeover.focus() != null;
        takeover.dismiss();
        followRotation();
        return was;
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

    public ViewSnapshot snapshot() {
        return new ViewSnapshot(
                layout(),
                layouts(),
                focus.board().slots.stream()
                        .map(slot -> Objects.requireNonNullElse(focus.board().cameraOf(slot), ""))
                        .toList(),
                focus.selectedSlot(),
                selectedCamera(),
                active().isEnlarged() ? selectedCamera() : null,
                steeredCamera(),
                active().isStudying(),
                listening,
                touring(),
                rotation.isTour(),
                active().board().layout,
                memory());
    }

    private Memory memory() {
        return new Memory(
                screen.layout(),
                rotation.isRunning() ? null : layout(),
                focus.isEnlarged() ? focus.selectedCamera() : null,
                boards.edits());
    }

    /** What the file no longer has is passed over. */
    public void recall(Memory memory) {
        boards.redo(memory.edits());
        if (memory.start().equals(screen.layout())) {
            if (memory.layout() == null) {
                setTouring(rotation.isTour());
            } else if (boards.hasLayout(memory.layout())) {
                showLayout(memory.layout());
            }
            if (memory.camera() != null && boards.hasCamera(memory.camera())) {
                showCamera(memory.camera());
            }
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

    private List<String> layouts() {
        return boards.names();
    }

    public @Nullable String selectedCamera() {
        return active().selectedCamera();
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
    private Touring touring() {
        if (rotation.isRunning()) {
            return isBusy() ? Touring.HELD : Touring.RUNNING;
        }
        return screen.touring() ? Touring.PAUSED : Touring.NONE;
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
