package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.alarms.AlarmsTab;
import dev.camwall.client.ui.cameras.CamerasTab;
import dev.camwall.client.ui.history.HistoryTab;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Drag;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.layouts.LayoutsTab;
import dev.camwall.client.ui.navigate.Aiming;
import dev.camwall.client.ui.navigate.MarkerMouse;
import dev.camwall.client.ui.popup.Popup;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.ui.popup.TamperPictures;
import dev.camwall.client.ui.status.StatusLine;
import dev.camwall.client.ui.timeline.PastSources;
import dev.camwall.client.ui.timeline.Timeline;
import dev.camwall.client.view.Pane;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.window.Viewport;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One screen's operator: turns input into commands, and draws what they work with. Wall thread. */
public final class Controls {
    /** A popup or the steering mode that was left open would hold the tour for ever. */
    private static final long FORGOTTEN_NANOS = 60_000_000_000L;

    /** The side panel hides nothing, and may be read for longer. It keeps the keyboard, or the rest of a note would give commands. */
    private static final long PANEL_FORGOTTEN_NANOS = 3 * FORGOTTEN_NANOS;

    private final Actions out;
    private final LongConsumer onUse;
    private final Pointer pointer = new Pointer();
    private final Popups popups;
    private final Keys keys;
    private final Mouse mouse;
    private final Aiming aiming;
    private final Bars bars;
    private final AlarmBar alarmBar;
    private final MapBars mapBars;
    private final Steering steering;
    private final Timeline timeline;
    private final SidePanel panel;
    private final StatusLine statusLine;
    private final CamerasTab cameras;
    private @Nullable Drag drag;
    private long usedNanos;

    /** {@code onUse} is told each instant at which the operator is at work. */
    public Controls(Actions out, PastSources past, LongConsumer onUse) {
        this.out = out;
        this.onUse = onUse;
        panel = new SidePanel(pointer, out.latest());
        popups = new Popups(
                out, panel, new TamperPictures(past.journal(), past.wallThread()), this::run, this::handOver);
        panel.add(Tab.Id.LAYOUTS, new LayoutsTab(pointer, panel, popups, out));
        timeline = new Timeline(pointer, popups, out, past);
        statusLine = new StatusLine(pointer, popups, panel, out, past, this::run);
        AlarmsTab alarms = new AlarmsTab(pointer, panel, out);
        alarmBar = new AlarmBar(pointer, popups, out, alarms);
        keys = new Keys(popups, pointer, out);
        aiming = new Aiming(pointer, out);
        mouse = new Mouse(pointer, aiming, new MarkerMouse(pointer, out, past.wallThread()), out);
        mapBars = new MapBars(pointer, popups, out);
        bars = new Bars(pointer, popups, out);
        steering = new Steering(pointer, out);
        cameras = new CamerasTab(pointer, panel, popups, timeline::open, out);
        panel.add(Tab.Id.CAMERAS, cameras);
        panel.add(Tab.Id.ALARMS, alarms);
        panel.add(Tab.Id.HISTORY, new HistoryTab(pointer, panel, past, popups, timeline, out));
    }

    SidePanel panel() {
        return panel;
    }

    StatusLine statusLine() {
        return statusLine;
    }

    private void handOver() {
        statusLine.openHandOver();
    }

    private void run(TimeKey key) {
        timeline.run(key);
    }

    /** How many pixels at the screen's foot the tiles must leave free. */
    public int foot(Viewport viewport) {
        return timeline.height(viewport);
    }

    /** What the controls leave to the tiles. */
    public Rect room(Viewport viewport) {
        int left = panel.width(viewport);
        int top = statusLine.height(viewport);
        return new Rect(
                left, top, viewport.size().width() - left, viewport.size().height() - top - foot(viewport));
    }

    /** The place of the camera that the side panel wants to show, if any. */
    public Optional<Tab.Preview> preview(Viewport viewport) {
        return panel.preview(viewport, foot(viewport));
    }

    public void on(Input input) {
        ScreenState state = out.latest().get();
        popups.closeIfOutdated(state);
        steering.hear(input, state);
        if (input instanceof Input.Notice notice) {
            notice(notice);
        } else if (input instanceof Input.Plugged stick) {
            out.notices()
                    .confirm(state.words()
                            .get(
                                    stick.in() ? "wall.steer.joystick_ready" : "wall.steer.joystick_unplugged",
                                    "name",
                                    Names.oneLine(stick.name())));
        } else if (input instanceof Input.Committed || input instanceof Input.Composing) {
            if (takesText()) {
                use(input, state);
            }
        } else if (!(input instanceof Input.Released) && !input.equals(Input.Pushed.CENTRED)) {
            use(input, state);
        }
        steer();
        timeline.follow(out.latest().get());
    }

    private void use(Input input, ScreenState state) {
        int fromX = pointer.x;
        int fromY = pointer.y;
        if (input instanceof Input.Moved moved && !pointer.moveTo(moved.x(), moved.y(), state.nowNanos())) {
            return;
        }
        usedNanos = state.nowNanos();
        onUse.accept(usedNanos);
        timeline.touch(usedNanos);
        Popup popup = popups.open();
        if (input instanceof Input.Moved && isFree() && !timeline.isHeld()) {
            statusLine.onMoved(state);
        }
        if (input instanceof Input.Clicked click) {
            click(click, state);
        } else if (input instanceof Input.Moved && drag != null) {
            drag.move(state);
        } else if (drag != null && isEscape(input)) {
            drag = null;
        } else if (input instanceof Input.Moved && timeline.isHeld()) {
            timeline.move(pointer.x - fromX, state);
        } else if (popup != null && isEscape(input)) {
            popups.close();
        } else if (popup != null) {
            popup.on(input, state, pointer);
        } else if (input instanceof Input.Scrolled wheel
                && sketch(state).scroll(pointer.x, pointer.y, wheel.notches())) {
            mouse.interrupt();
        } else if (isKey(input) && panel.take(input, state)) {
            mouse.interrupt();
        } else if (isEscape(input) && cameras.undoesFinding(state)) {
            mouse.interrupt();
        } else if (isEscape(input)
                && panel.isOpen()
                && state.foot() == 0
                && !state.view().studying()) {
            panel.close();
        } else if (timeline.take(input, state)) {
            mouse.interrupt();
        } else if (steering.take(input, state)) {
            mouse.letGo();
        } else if (input instanceof Input.Pressed key) {
            mouse.interrupt();
            keys.press(key, state);
        } else if (input instanceof Input.Typed typed) {
            mouse.interrupt();
            keys.type(typed, state);
        } else if (input instanceof Input.Scrolled wheel) {
            mouse.scroll(wheel.notches(), state);
        } else {
            mouse.drag(pointer.x - fromX, pointer.y - fromY, state);
        }
    }

    private static boolean isEscape(Input input) {
        return input instanceof Input.Pressed key && key.key() == Input.Key.ESCAPE;
    }

    /** Whether nothing is open or held that has the pointer to itself. */
    private boolean isFree() {
        return popups.open() == null && drag == null && !mouse.isHeld() && !steering.isPointing();
    }

    private static boolean isKey(Input input) {
        return input instanceof Input.Pressed || input instanceof Input.Text || input instanceof Input.Composing;
    }

    private void notice(Input.Notice notice) {
        if (notice == Input.Notice.POINTER_LEFT) {
            pointer.leave();
        } else if (notice == Input.Notice.FOCUS_LOST) {
            drag = null;
            timeline.letGo();
            letGo();
        } else if (notice == Input.Notice.CLOSE_REQUESTED) {
            out.run(Shortcut.QUIT);
        }
    }

    private void click(Input.Clicked click, ScreenState state) {
        pointer.use(state.nowNanos());
        Drag held = drag;
        drag = null;
        if (click.down() && popups.open() == null) {
            panel.onPress(state);
        }
        if (!click.down()) {
            Optional.ofNullable(held).ifPresent(ended -> ended.release(state));
            timeline.release();
            Optional.ofNullable(popups.open()).ifPresent(Popup::letGo);
            mouse.release(state);
        } else if (click.right() && popups.open() == null && timeline.take(click, state)) {
            mouse.interrupt();
        } else if (click.right()) {
            openMenu(state);
        } else {
            Sketch sketch = sketch(state);
            if (!sketch.click(pointer.x, pointer.y) && !steering.take(click, state)) {
                mouse.press(state);
            }
            drag = sketch.begun();
        }
    }

    private void openMenu(ScreenState state) {
        mouse.interrupt();
        popups.leave();
        if (sketch(state).openMenu(pointer.x, pointer.y)) {
            return;
        }
        Optional<ShownTile> tile = state.at(pointer.x, pointer.y);
        tile.ifPresent(found -> out.accept(new Command.Select(found.id())));
        popups.menu(state, tile, pointer.x, pointer.y);
    }

    /** Call in each round: a camera moves only for as long as its command is repeated. */
    public void steer() {
        ScreenState state = out.latest().get();
        if (state.steered() != null && state.nowNanos() - usedNanos > FORGOTTEN_NANOS) {
            out.run(Shortcut.STEER);
        }
        if (popups.open() != null) {
            letGo();
        }
        steering.follow(out.latest().get());
    }

    public boolean takesText() {
        Popup popup = popups.open();
        return popup != null ? popup.takesText() : panel.takesText();
    }

    public boolean isMovingCamera() {
        return steering.isMoving();
    }

    /** Stops the camera that the operator is moving. */
    public void letGo() {
        steering.letGo();
    }

    /** After a failure, whose cause may lie in whatever was open or held. */
    public void reset() {
        statusLine.close();
        drag = null;
        panel.close();
        popups.close();
        timeline.close();
        mouse.letGo();
        letGo();
    }

    /** Stops what it has under way. */
    public void close() {
        panel.close();
        popups.leave();
        timeline.close();
        letGo();
    }

    /** What the closed status line covers of the tiles. */
    public Optional<Rect> pill(ScreenState state) {
        return statusLine.covered(state, isFree());
    }

    public boolean isPointerInUse(long nowNanos) {
        return pointer.isInUse(nowNanos);
    }

    /** What belongs to the tiles, under everything else. */
    public static List<Panel> marks(ScreenState state) {
        Sketch sketch = new Sketch();
        state.tiles().forEach(tile -> TileMarks.draw(tile, state, sketch));
        return sketch.panels();
    }

    public List<Panel> draw(ScreenState state) {
        out.answers().follow(state);
        popups.closeIfOutdated(state);
        if (state.nowNanos() - usedNanos > FORGOTTEN_NANOS) {
            popups.leave();
            drag = null;
        }
        if (state.nowNanos() - usedNanos > PANEL_FORGOTTEN_NANOS) {
            panel.close();
        }
        if (popups.open() != null) {
            onUse.accept(state.nowNanos());
        }
        if (mouse.isLongPress(state)) {
            openMenu(state);
        } else if (drag != null && drag.isLongPress(state) && sketch(state).openMenu(pointer.x, pointer.y)) {
            drag = null;
        }
        panel.follow(popups.open() != null);
        statusLine.follow(state.nowNanos() - usedNanos, state);
        timeline.follow(state);
        return sketch(state).panels();
    }

    private Sketch sketch(ScreenState state) {
        Sketch sketch = new Sketch();
        Popup popup = popups.open();
        boolean free = isFree();
        Optional<ShownTile> hovered = state.at(pointer.x, pointer.y)
                .filter(any -> free && !timeline.isHeld() && pointer.isInUse(state.nowNanos()));
        Optional<Rect> taken = pill(state);
        state.tiles().forEach(tile -> SteerMarks.draw(tile, hovered.equals(Optional.of(tile)), taken, state, sketch));
        for (ShownTile tile : state.tiles()) {
            aiming.draw(tile, state, sketch);
            mapBars.draw(tile, hovered.equals(Optional.of(tile)), state, sketch);
        }
        hovered.ifPresent(tile -> bars.drawHover(tile, taken, state, sketch));
        if (steering.isPointing()) {
            state.with(Pane.Trait.STEERED).ifPresent(tile -> SteerMarks.drawCentre(tile, state.look(), sketch));
        }
        timeline.draw(state, free, sketch);
        AlarmMarks.draw(state, takesText(), out, sketch);
        panel.draw(state, free, sketch);
        alarmBar.draw(state, popup != null || takesText(), sketch);
        statusLine.draw(state, free, sketch);
        mouse.draw(state, sketch);
        if (popup != null) {
            sketch.onClick(state.screen(), popups::leave);
            popup.draw(state, pointer, sketch);
        }
        if (drag != null) {
            drag.draw(state, sketch);
        }
        return sketch;
    }
}
