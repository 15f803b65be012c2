package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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

    private final LayoutStates states;
    private ScreenConfig screen;
    private LayoutTour tour;
    private Selection selection;
    private final PastCameras past = new PastCameras();
    private final AlarmTakeover takeover = new AlarmTakeover(past);
    private List<String> alarmed = List.of();
    private Set<String> turned = Set.of();
    private @Nullable Arrangement arrangement;
    private boolean listening;
    private boolean enlargedForPast;
    private long lastNanos;
    private long workingUntilNanos;

    public View(WallConfig wall, ScreenConfig screen, long nowNanos) {
        states = new LayoutStates(wall);
        this.screen = screen;
        tour = new LayoutTour(screen, states.names());
        selection = new Selection(states.named(screen.layout()), past);
        lastNanos = nowNanos;
        workingUntilNanos = nowNanos;
    }

    /** Whatever the new file has not changed stays as the operator left it. */
    public void configure(WallConfig wall, ScreenConfig newScreen) {
        List<String> before = layouts();
        states.configure(wall);
        // What it would bring back may have left the file.
        arrangement = null;
        if (!newScreen.equals(screen) || !layouts().equals(before)) {
            LayoutTour old = tour;
            tour = new LayoutTour(newScreen, layouts());
            if (newScreen.equals(screen) && !old.isRunning() && states.hasLayout(old.present())) {
                tour.show(old.present());
            }
        }
        screen = newScreen;
        takeover.show(null);
        setAlarmed(alarmed.stream().filter(states::hasCamera).toList());
        if (selectedCamera() != null && !states.hasCamera(selectedCamera())) {
            selection = new Selection(states.named(layout()), past);
        }
        followTour();
    }

    /** The operator has done something. */
    public void touch(long nowNanos) {
        workingUntilNanos = nowNanos + WORKING_NANOS;
    }

    /** It pauses the tour. */
    public void showLayout(String name) {
        if (!states.hasLayout(name)) {
            throw Refusal.unknown("layout");
        }
        takeover.dismiss();
        tour.show(name);
        selection = new Selection(states.named(name), past);
        followTour();
    }

    public void setTouring(boolean running) {
        if (running && !tour.isTour()) {
            throw Refusal.impossible("this screen has no tour");
        }
        active().endSteering();
        tour.setRunning(running);
        workingUntilNanos = lastNanos;
    }

    /** To the next layout or the one before. */
    public void step(int steps) {
        takeover.dismiss();
        selection.endSteering();
        tour.step(steps);
        workingUntilNanos = lastNanos;
        followTour();
    }

    public void setGrid(String layout, GridShape grid) {
        if (!grid.isWithinLimits()) {
            throw Refusal.malformed("a grid is from 1x1 to " + GridShape.MAX_SIDE + "x" + GridShape.MAX_SIDE);
        }
        replace(layout, state -> state.inGrid(grid));
    }

    /** To what the file says of it. */
    public void revert(String layout) {
        replace(layout, state -> state.isChanged() ? new LayoutState(state.filed) : state);
    }

    private void replace(String layout, UnaryOperator<LayoutState> change) {
        states.replace(layout, change);
        setAlarmed(alarmed);
        followTour();
    }

    /** As the operator has left it. Empty if the file has none of that name. */
    public Optional<Layout> arranged(String layout) {
        return Optional.of(layout)
                .filter(states::hasLayout)
                .map(name -> states.named(name).arranged());
    }

    /** The layouts that differ from the file's, as the operator has left them. */
    public List<Layout> unsaved() {
        return layouts().stream()
                .map(states::named)
                .filter(LayoutState::isChanged)
                .map(LayoutState::arranged)
                .toList();
    }

    /** A map shows the floor of the most urgent alarm that is on any, and goes back afterwards. */
    public void showAlarmOnMap(CameraPositions positions) {
        selection
                .state()
                .showOnMap(
                        alarmed.stream()
                                .filter(camera -> positions.floorOf(camera).isPresent())
                                .findFirst()
                                .orElse(null),
                        positions);
    }

    /** To the file's view. */
    public void reset() {
        takeover.dismiss();
        goLive();
        states.reset();
        setAlarmed(alarmed);
        tour = new LayoutTour(screen, layouts());
        followTour();
    }

    /** To the live tiles at their own size, or from an alarm's camera to the view under it. */
    public void back() {
        goLive();
        if (!dismissTakeover()) {
            change(selection, Selection::back);
        }
    }

    /** From this camera to what it hides, as that was. Video that was played only in it ends. */
    public void shrink(String camera) {
        if (!active().isEnlarged() || !camera.equals(selectedCamera())) {
            throw Refusal.impossible("that camera does not fill this screen");
        }
        if (!dismissTakeover()) {
            if (enlargedForPast && !past.isAll()) {
                selection.setReplaying(false);
            }
            enlargedForPast = false;
            change(selection, Selection::shrink);
        }
    }

    /** Over the whole screen. Whoever calls up a camera that has an alarm means what it sees now. */
    public void showCamera(String camera) {
        changeOwn(own -> {
            own.showCamera(camera);
            if (alarmed.contains(camera)) {
                own.setReplaying(false);
            }
        });
    }

    /** Over the whole screen, in the past. With {@code alone}, every other camera is live. */
    public void showPastOf(String camera, boolean alone) {
        boolean enlarges = enlargedForPast || !selection.isEnlarged();
        if (alone) {
            goLive();
        }
        changeOwn(own -> {
            own.showCamera(camera);
            own.setReplaying(true);
        });
        enlargedForPast = enlarges;
    }

    /** Nobody is at the screen, so a camera that filled it only to play its video must not go on hiding the others. */
    public void abandonPast() {
        boolean shrinks = enlargedForPast;
        goLive();
        if (shrinks) {
            change(selection, Selection::back);
        }
    }

    /** The tiles of these cameras go into the past, and the others are live. Null is all, also those to come. */
    public void lookBack(@Nullable List<String> cameras) {
        List<String> inSight = active().camerasInSight();
        if (inSight.stream().noneMatch(camera -> cameras == null || cameras.contains(camera))) {
            throw Refusal.impossible(
                    cameras == null ? "this screen shows no camera" : "this screen shows none of those cameras");
        }
        goLive();
        if (cameras == null) {
            past.chooseAll();
        } else {
            past.choose(cameras);
        }
        change(
                active(),
                shown -> shown.replayAlarmTiles(cameras != null ? cameras : shown.showsPast() ? List.of() : inSight));
    }

    /** Every tile. What is enlarged or zoomed stays so. */
    public void goLive() {
        enlargedForPast = false;
        past.choose(List.of());
        selection.forgetChoices(camera -> true);
        active().forgetChoices(camera -> true);
    }

    /** The name may mean another camera now, which nobody has chosen. */
    public void onCameraReplaced(String camera) {
        if (!past.isAll()) {
            past.set(camera, false);
            selection.forgetChoices(camera::equals);
            change(active(), shown -> shown.forgetChoices(camera::equals));
        }
    }

    /** In a hotspot, or where there is none, over the whole screen. */
    public void callUp(String camera) {
        changeOwn(own -> own.callUp(camera));
    }

    /** A tile of the layout, which may lie under an alarm's camera. */
    public void fill(int slot, @Nullable String camera) {
        change(selection, own -> own.fill(slot, camera));
    }

    public void empty(int slot) {
        changeOwn(own -> own.empty(slot));
    }

    public void arrange(List<Integer> slots, List<String> cameras) {
        changeOwn(own -> arrangement = own.arrange(slots, cameras));
    }

    private boolean canUndoArranging() {
        return arrangement != null && arrangement.standsIn(selection.state());
    }

    public void undoArranging() {
        Arrangement last = arrangement;
        if (last == null || !canUndoArranging()) {
            throw Refusal.impossible("there is no change of tiles to undo");
        }
        arrangement = null;
        change(selection, own -> last.undo());
    }

    public void swap(int slot, int other) {
        changeOwn(own -> own.swap(slot, other));
    }

    public void enlarge(int slot, boolean on) {
        if (!dismissTakeover()) {
            change(selection, own -> own.enlarge(slot, on));
        }
    }

    public void setMap(int slot, MapView map) {
        if (!states.hasFloor(map.floor())) {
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
        if (!on && active().slots().stream().noneMatch(active()::isReplaying)) {
            goLive();
        }
    }

    public void setSteering(boolean on) {
        change(active(), shown -> shown.setSteering(on));
    }

    public void setListening(boolean on) {
        listening = on && selectedCamera() != null;
    }

    /** The operator wants the screen back from an alarm. */
    private void changeOwn(Consumer<Selection> change) {
        takeover.dismiss();
        change(selection, change);
    }

    private void change(Selection of, Consumer<Selection> change) {
        try {
            change.accept(of);
        } finally {
            of.settle();
            followTour();
        }
    }

    private boolean dismissTakeover() {
        boolean was = takeover.selection() != null;
        takeover.dismiss();
        followTour();
        return was;
    }

    private Selection active() {
        return Objects.requireNonNullElse(takeover.selection(), selection);
    }

    /** The cameras that anybody is steering, here or elsewhere. They stay on the screen. */
    public void setTurned(Set<String> names) {
        turned = names;
    }

    private boolean isTurned(Slot slot) {
        String camera = selection.state().cameraOf(slot);
        return camera != null && (turned.contains(camera) || camera.equals(steeredCamera()));
    }

    /**
     * The most urgent first. An alarm takes no screen from an operator who is looking back, or is following somebody
     * with a camera.
     */
    public void setAlarms(List<Alarm> all, boolean takesOver) {
        List<Alarm> open =
                all.stream().filter(alarm -> states.hasCamera(alarm.camera())).toList();
        setAlarmed(open.stream().map(Alarm::camera).distinct().toList());
        if (!isReplaying() && steeredCamera() == null) {
            takeover.show(takesOver && !open.isEmpty() ? open.get(0) : null);
        }
        followTour();
    }

    private void setAlarmed(List<String> names) {
        alarmed = names;
        states.setAlarmed(names);
        selection.settle();
    }

    public ViewSnapshot snapshot() {
        return new ViewSnapshot(
                layout(),
                layouts(),
                selection.state().slots.stream()
                        .map(slot ->
                                Objects.requireNonNullElse(selection.state().cameraOf(slot), ""))
                        .toList(),
                selection.selectedSlot(),
                selectedCamera(),
                active().isEnlarged() ? selectedCamera() : null,
                steeredCamera(),
                isStudying(),
                listening,
                touring(),
                tour.isTour(),
                canUndoArranging(),
                new LayoutChoices(
                        states.filed(),
                        states.automatic(),
                        states.changed(),
                        selection.state().arranged(),
                        screen.tour()),
                saved());
    }

    private SavedView saved() {
        return new SavedView(
                screen.layout(),
                tour.isRunning() ? null : layout(),
                selection.isEnlarged() ? selection.selectedCamera() : null,
                states.edits());
    }

    /** What the file no longer has is passed over. */
    public void recall(SavedView saved) {
        states.redo(saved.edits());
        followTour();
        if (saved.start().equals(screen.layout())) {
            if (saved.layout() == null) {
                setTouring(tour.isTour());
            } else if (states.hasLayout(saved.layout())) {
                showLayout(saved.layout());
            }
            if (saved.camera() != null && states.hasCamera(saved.camera())) {
                showCamera(saved.camera());
            }
        }
    }

    public void advance(long nowNanos) {
        long elapsed = nowNanos - lastNanos;
        lastNanos = nowNanos;
        for (Slot slot : selection.state().slots) {
            slot.run(elapsed, isHeld(slot));
        }
        tour.run(elapsed, isWorking() || isBusy());
        followTour();
    }

    private boolean isWorking() {
        return lastNanos - workingUntilNanos < 0;
    }

    /** Whether the operator is using the tile, which must then keep its camera. */
    private boolean isHeld(Slot slot) {
        return selection.isStudied(slot)
                || isTurned(slot)
                || (selection.isSelected(slot) && (isWorking() || listening));
    }

    Stream<ActivityChooser.Use> activityTiles(boolean visible) {
        return selection.state().slots.stream()
                .flatMap(slot -> Stream.ofNullable(slot.activity)
                        .map(tile -> new ActivityChooser.Use(
                                tile, visible && active() == selection && selection.isInSight(slot), isHeld(slot))));
    }

    private boolean isBusy() {
        return listening
                || isStudying()
                || selection.state().showsAlarm()
                || selection.state().slots.stream().anyMatch(this::isTurned);
    }

    private boolean isStudying() {
        return isReplaying() || active().isStudying();
    }

    private void followTour() {
        if (selection.state() != states.named(layout())) {
            selection = new Selection(states.named(layout()), past);
        }
        listening &= selectedCamera() != null;
        if (isReplaying() && !past.isAll() && !active().showsPast()) {
            goLive();
        }
    }

    public String layout() {
        return tour.present();
    }

    private List<String> layouts() {
        return states.names();
    }

    public @Nullable String selectedCamera() {
        return active().selectedCamera();
    }

    /** The one that a map marks: the selected camera, or else the hotspot's. */
    public @Nullable String calledCamera() {
        LayoutState state = selection.state();
        return selectedCamera() != null
                ? selectedCamera()
                : state.hotspot().map(state::cameraOf).orElse(null);
    }

    /** The selected one, while this screen is in its steering mode. */
    public @Nullable String steeredCamera() {
        return active().steeredCamera();
    }

    /** Whether the screen is in the past, with some of its tiles or all. */
    public boolean isReplaying() {
        return !past.isEmpty();
    }

    /** Whether a tile in sight is in the past. */
    public boolean showsPast() {
        return active().showsPast();
    }

    /** Whether a camera that comes onto the screen is in the past too. */
    public boolean isAllReplaying() {
        return past.isAll();
    }

    public boolean isSelectedReplaying() {
        return active().slots().stream().anyMatch(slot -> active().isSelected(slot) && active().isReplaying(slot));
    }

    public boolean hasHotspot() {
        return selection.state().hotspot().isPresent();
    }

    public boolean isListening() {
        return listening;
    }

    /** A screen with a layout of its own has no tour to speak of until the operator starts it. */
    private Touring touring() {
        if (tour.isRunning()) {
            return isBusy() ? Touring.HELD : Touring.RUNNING;
        }
        return screen.touring() ? Touring.PAUSED : Touring.NONE;
    }

    /** The present view's tiles in order, then the places of the cameras that may come next. */
    public List<Pane> panes(Size size) {
        Panes panes = new Panes(size, alarmed);
        panes.addTiles(active());
        if (active() != selection) {
            panes.addWaiting(selection);
        }
        panes.addNextOfCycles(selection.state());
        panes.addNextOfActivityTiles(selection.state());
        if (touring() != Touring.NONE) {
            panes.addComing(states.named(tour.after(1)), tour.presenceOfNext());
            panes.addComing(states.named(tour.after(-1)), Presence.STANDBY);
        }
        return panes.all();
    }
}
