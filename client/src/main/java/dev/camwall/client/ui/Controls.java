package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.history.Event;
import dev.camwall.client.replay.Playhead;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.navigate.Aiming;
import dev.camwall.client.ui.navigate.MarkerMouse;
import dev.camwall.client.ui.popup.Popup;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Panel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;

/** One screen's operator: turns input into commands, and draws what they work with. Wall thread. */
public final class Controls {
    /** A popup or the steering mode that was left open would hold the tour for ever. */
    private static final long FORGOTTEN_NANOS = 60_000_000_000L;

    private final Actions out;
    private final LongConsumer onUse;
    private final Pointer pointer = new Pointer();
    private final Popups popups;
    private final Keys keys;
    private final Mouse mouse;
    private final Aiming aiming;
    private final Bars bars;
    private final MapBars mapBars;
    private final Steering steering;
    private long usedNanos;

    /** {@code onUse} is told each instant at which the operator is at work. */
    public Controls(Actions out, LongConsumer onUse, Executor wallThread) {
        this.out = out;
        this.onUse = onUse;
        popups = new Popups(out);
        keys = new Keys(popups, pointer, out);
        aiming = new Aiming(pointer, out);
        mouse = new Mouse(pointer, aiming, new MarkerMouse(pointer, out, wallThread), out);
        mapBars = new MapBars(pointer, popups, out);
        bars = new Bars(pointer, popups, out);
        steering = new Steering(pointer, out);
    }

    public void on(Input input) {
        ScreenState screenState = out.latest().get();
        popups.closeIfOutdated(screenState);
        steering.hear(input, screenState);
        if (input instanceof Input.Notice notice) {
            notice(notice);
        } else if (input instanceof Input.Plugged stick) {
            out.notices()
                    .confirm((stick.in() ? "Joystick ready: " : "Joystick unplugged: ") + Event.oneLine(stick.name()));
        } else if (!(input instanceof Input.Released) && !input.equals(Input.Pushed.CENTRED)) {
            use(input, screenState);
        }
        steer();
    }

    private void use(Input input, ScreenState screenState) {
        int fromX = pointer.x;
        int fromY = pointer.y;
        if (input instanceof Input.Moved moved && !pointer.moveTo(moved.x(), moved.y(), screenState.nowNanos())) {
            return;
        }
        usedNanos = screenState.nowNanos();
        onUse.accept(usedNanos);
        Popup popup = popups.open();
        if (input instanceof Input.Clicked click) {
            click(click, screenState);
        } else if (popup != null && input instanceof Input.Pressed key && key.key() == Input.Key.ESCAPE) {
            popups.close();
        } else if (popup != null) {
            popup.on(input, screenState, pointer);
        } else if (steering.take(input, screenState)) {
            mouse.letGo();
        } else if (input instanceof Input.Pressed key) {
            mouse.interrupt();
            keys.press(key, screenState);
        } else if (input instanceof Input.Typed typed) {
            mouse.interrupt();
            keys.type(typed, screenState);
        } else if (input instanceof Input.Scrolled wheel) {
            mouse.scroll(wheel.notches(), screenState);
        } else {
            bars.drag(screenState);
            mouse.drag(pointer.x - fromX, pointer.y - fromY, screenState);
        }
    }

    private void notice(Input.Notice notice) {
        if (notice == Input.Notice.POINTER_LEFT) {
            pointer.leave();
        } else if (notice == Input.Notice.FOCUS_LOST) {
            letGo();
        } else if (notice == Input.Notice.CLOSE_REQUESTED) {
            out.run(Shortcut.QUIT);
        }
    }

    private void click(Input.Clicked click, ScreenState screenState) {
        pointer.use(screenState.nowNanos());
        if (!click.down()) {
            bars.letGo();
            Optional.ofNullable(popups.open()).ifPresent(Popup::letGo);
            mouse.release(screenState);
        } else if (click.right()) {
            mouse.interrupt();
            Optional<ScreenState.Spot> tile = screenState.at(pointer.x, pointer.y);
            tile.ifPresent(found -> out.accept(new Command.Select(found.id())));
            popups.menu(screenState, tile, pointer.x, pointer.y);
        } else if (!sketch(screenState).click(pointer.x, pointer.y) && !steering.take(click, screenState)) {
            mouse.press(screenState);
        }
    }

    /** Call in each round: a camera moves only for as long as its order is repeated. */
    public void steer() {
        ScreenState screenState = out.latest().get();
        if (screenState.steered() != null && screenState.nowNanos() - usedNanos > FORGOTTEN_NANOS) {
            out.run(Shortcut.STEER);
        }
        if (popups.open() != null) {
            letGo();
        }
        steering.follow(out.latest().get());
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
        popups.close();
        bars.letGo();
        mouse.letGo();
        letGo();
    }

    public boolean isPointerInUse(long nowNanos) {
        return pointer.isInUse(nowNanos);
    }

    /** What belongs to the tiles, under everything else. */
    public static List<Panel> marks(ScreenState screenState) {
        Sketch sketch = new Sketch();
        screenState.tiles().forEach(tile -> TileMarks.draw(tile, screenState, sketch));
        return sketch.panels();
    }

    public List<Panel> draw(ScreenState screenState) {
        popups.closeIfOutdated(screenState);
        if (screenState.nowNanos() - usedNanos > FORGOTTEN_NANOS) {
            popups.close();
        }
        if (popups.open() != null) {
            onUse.accept(screenState.nowNanos());
        }
        return sketch(screenState).panels();
    }

    private Sketch sketch(ScreenState screenState) {
        Sketch sketch = new Sketch();
        Popup popup = popups.open();
        Optional<ScreenState.Spot> hovered = screenState
                .at(pointer.x, pointer.y)
                .filter(any -> popup == null
                        && !mouse.isHeld()
                        && !steering.isPointing()
                        && pointer.isInUse(screenState.nowNanos()));
        screenState
                .tiles()
                .forEach(tile -> SteerMarks.draw(tile, hovered.equals(Optional.of(tile)), screenState, sketch));
        for (ScreenState.Spot tile : screenState.tiles()) {
            aiming.draw(tile, screenState, sketch);
            mapBars.draw(tile, hovered.equals(Optional.of(tile)), screenState, sketch);
        }
        hovered.ifPresent(tile -> bars.drawHover(tile, screenState, sketch));
        if (steering.isPointing()) {
            screenState
                    .with(Pane.Trait.STEERED)
                    .ifPresent(tile -> SteerMarks.drawCentre(tile, screenState.look(), sketch));
        }
        Playhead playhead = screenState.playhead();
        if (playhead != null) {
            screenState
                    .with(Pane.Trait.REPLAYING)
                    .ifPresent(tile -> bars.drawReplay(tile, playhead, screenState, sketch));
        }
        AlarmBar.draw(screenState, pointer, out, sketch);
        mouse.draw(screenState, sketch);
        if (popup != null) {
            sketch.onClick(screenState.screen(), popups::close);
            popup.draw(screenState, pointer, sketch);
        }
        return sketch;
    }
}
