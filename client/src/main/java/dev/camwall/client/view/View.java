package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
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

    private final LayoutStates states;
    private ScreenConfig screen;
    private LayoutTour tour;
    private Selection selection;
    private final PastCameras pastCameras = new PastCameras();
    private final ViewPast past;
    private final ViewEdits edits;
    private final ViewUse use;
    private final AlarmTakeover takeover = new AlarmTakeover(pastCameras);
    private List<String> alarmed = List.of();
    private boolean listening;

    public View(WallConfig wall, ScreenConfig screen, long nowNanos) {
        states = new LayoutStates(wall);
        this.screen = screen;
        tour = new LayoutTour(screen, states.names());
        selection = new Selection(states.named(screen.layout()), pastCameras);
        past = new ViewPast(this, pastCameras);
        edits = new ViewEdits(this, states);
        use = new ViewUse(this, nowNanos);
    }

    public ViewPast past() {
        return past;
    }

    public ViewEdits edits() {
        return edits;
    }

    /** Whatever the new file has not changed stays as the operator left it. */
    public void configure(WallConfig wall, ScreenConfig newScreen) {
        List<String> before = layouts();
        states.configure(wall);
        // What it would bring back may have left the file.
        edits.forgetArranging();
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
            selection = new Selection(states.named(layout()), pastCameras);
        }
        followTour();
    }

    /** The operator has done something. */
    public void touch(long nowNanos) {
        use.touch(nowNanos);
    }

    /** It pauses the tour. */
    public void showLayout(String name) {
        if (!states.hasLayout(name)) {
            throw Refusal.unknown("layout");
        }
        takeover.dismiss();
        tour.show(name);
        selection = new Selection(states.named(name), pastCameras);
        followTour();
    }

    public void setTouring(boolean running) {
        if (running && !tour.isTour()) {
            throw Refusal.impossible("this screen has no tour");
        }
        active().endSteering();
        tour.setRunning(running);
        use.endWorking();
    }

    /** To the next layout or the one before. */
    public void step(int steps) {
        takeover.dismiss();
        selection.endSteering();
        tour.step(steps);
        use.endWorking();
        followTour();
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
        past.goLive();
        states.reset();
        setAlarmed(alarmed);
        tour = new LayoutTour(screen, layouts());
        followTour();
    }

    /** To the live tiles at their own size, or from an alarm's camera to the view under it. */
    public void back() {
        past.goLive();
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
            past.onShrinking();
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

    /** In a hotspot, or where there is none, over the whole screen. */
    public void callUp(String camera) {
        changeOwn(own -> own.callUp(camera));
    }

    public void enlarge(int slot, boolean on) {
        if (!dismissTakeover()) {
            change(selection, own -> own.enlarge(slot, on));
        }
    }

    /** This and the next four are for the tiles in sight, and leave an alarm's camera there. */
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

    /** Of the selected tile, like the next. */
    public void setSteering(boolean on) {
        change(active(), shown -> shown.setSteering(on));
    }

    public void setListening(boolean on) {
        listening = on && selectedCamera() != null;
    }

    /** The operator wants the screen back from an alarm. */
    void changeOwn(Consumer<Selection> change) {
        takeover.dismiss();
        change(selection, change);
    }

    void change(Selection of, Consumer<Selection> change) {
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

    /** The screen's own, which an alarm's camera may hide. */
    Selection own() {
        return selection;
    }

    /** The one in sight. */
    Selection active() {
        return Objects.requireNonNullElse(takeover.selection(), selection);
    }

    /** The cameras that anybody is steering, here or elsewhere. They stay on the screen. */
    public void setTurned(Set<String> names) {
        use.setTurned(names);
    }

    /**
     * The most urgent first. An alarm takes no screen from an operator who is looking back, or is following somebody
     * with a camera.
     */
    public void setAlarms(List<Alarm> all, boolean takesOver) {
        List<Alarm> open =
                all.stream().filter(alarm -> states.hasCamera(alarm.camera())).toList();
        setAlarmed(open.stream().map(Alarm::camera).distinct().toList());
        if (!past.isReplaying() && steeredCamera() == null) {
            takeover.show(takesOver && !open.isEmpty() ? open.get(0) : null);
        }
        followTour();
    }

    void onLayoutReplaced() {
        setAlarmed(alarmed);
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
                edits.canUndoArranging(),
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
        long elapsed = use.advance(nowNanos);
        for (Slot slot : selection.state().slots) {
            slot.run(elapsed, use.isHeld(slot));
        }
        tour.run(elapsed, use.isWorking() || use.isBusy());
        followTour();
    }

    Stream<ActivityChooser.Use> activityTiles(boolean visible) {
        return selection.state().slots.stream()
                .flatMap(slot -> Stream.ofNullable(slot.activity)
                        .map(tile -> new ActivityChooser.Use(
                                tile,
                                visible && active() == selection && selection.isInSight(slot),
                                use.isHeld(slot))));
    }

    boolean isStudying() {
        return past.isReplaying() || active().isStudying();
    }

    private void followTour() {
        if (selection.state() != states.named(layout())) {
            selection = new Selection(states.named(layout()), pastCameras);
        }
        listening &= selectedCamera() != null;
        past.endIfOutOfSight();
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

    public boolean hasHotspot() {
        return selection.state().hotspot().isPresent();
    }

    public boolean isListening() {
        return listening;
    }

    /** A screen with a layout of its own has no tour to speak of until the operator starts it. */
    private Touring touring() {
        if (tour.isRunning()) {
            return use.isBusy() ? Touring.HELD : Touring.RUNNING;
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
