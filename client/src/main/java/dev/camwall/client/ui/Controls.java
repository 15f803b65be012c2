package dev.camwall.client.ui;

import dev.camwall.client.history.Event;
import dev.camwall.client.replay.Playhead;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Panel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** One screen's operator: turns input into commands, and draws what they work with. Wall thread. */
public final class Controls {
    /** A popup or the steering mode that was left open would hold the tour for ever. */
    private static final long FORGOTTEN_NANOS = 60_000_000_000L;

    private final Consumer<Command> out;
    private final Notices notices;
    private final Pointer pointer = new Pointer();
    private final Popups popups;
    private final Keys keys;
    private final Mouse mouse;
    private final Aiming aiming;
    private final Bars bars;
    private final MapBars mapBars;
    private final Steering steering;
    private long usedNanos;

    public Controls(Consumer<Command> out, Notices notices, Executor wallThread) {
        this.out = out;
        this.notices = notices;
        popups = new Popups(out, notices);
        keys = new Keys(popups, pointer, notices, out);
        aiming = new Aiming(pointer, out);
        mouse = new Mouse(pointer, aiming, new MapHand(pointer, out, wallThread), out);
        mapBars = new MapBars(pointer, popups, out);
        bars = new Bars(pointer, popups, out);
        steering = new Steering(pointer, notices, out);
    }

    public void on(Input input, Sight sight) {
        steering.hear(input, sight);
        if (input instanceof Input.Notice notice) {
            notice(notice);
        } else if (input instanceof Input.Plugged stick) {
            notices.confirm((stick.in() ? "Joystick ready: " : "Joystick unplugged: ") + Event.oneLine(stick.name()));
        } else if (!(input instanceof Input.Released) && !input.equals(Input.Pushed.CENTRED)) {
            use(input, sight);
        }
        steer(sight);
    }

    private void use(Input input, Sight sight) {
        int fromX = pointer.x;
        int fromY = pointer.y;
        if (input instanceof Input.Moved moved && !pointer.moveTo(moved.x(), moved.y(), sight.nowNanos())) {
            return;
        }
        usedNanos = sight.nowNanos();
        sight.view().touch(usedNanos);
        Popup popup = popups.open();
        if (input instanceof Input.Clicked click) {
            click(click, sight);
        } else if (popup != null && input instanceof Input.Pressed key && key.key() == Input.Key.ESCAPE) {
            popups.close();
        } else if (popup != null) {
            popup.on(input, sight, pointer);
        } else if (steering.take(input, sight)) {
            mouse.letGo();
        } else if (input instanceof Input.Pressed key) {
            mouse.letGo();
            keys.press(key, sight);
        } else if (input instanceof Input.Typed typed) {
            mouse.letGo();
            keys.type(typed, sight);
        } else if (input instanceof Input.Scrolled wheel) {
            mouse.scroll(wheel.notches(), sight);
        } else {
            bars.drag();
            mouse.drag(pointer.x - fromX, pointer.y - fromY, sight);
        }
    }

    private void notice(Input.Notice notice) {
        if (notice == Input.Notice.POINTER_LEFT) {
            pointer.leave();
        } else if (notice == Input.Notice.FOCUS_LOST) {
            letGo();
        } else if (notice == Input.Notice.CLOSE_REQUESTED) {
            out.accept(Command.Action.QUIT);
        }
    }

    private void click(Input.Clicked click, Sight sight) {
        pointer.use(sight.nowNanos());
        if (!click.down()) {
            bars.letGo();
            Optional.ofNullable(popups.open()).ifPresent(Popup::letGo);
            mouse.release(sight);
        } else if (click.right()) {
            mouse.letGo();
            Optional<Sight.Spot> tile = sight.at(pointer.x, pointer.y);
            tile.ifPresent(found -> out.accept(new Command.Select(found.pane().slot())));
            popups.menu(sight, tile, pointer.x, pointer.y);
        } else if (!sketch(sight).click(pointer.x, pointer.y) && !steering.take(click, sight)) {
            mouse.press(sight);
        }
    }

    /** Call in each round: a camera moves only for as long as its order is repeated. */
    public void steer(Sight sight) {
        if (sight.steered() != null && sight.nowNanos() - usedNanos > FORGOTTEN_NANOS) {
            out.accept(Command.Action.STEER);
        }
        if (popups.open() != null) {
            letGo();
        }
        steering.follow(sight);
    }

    public boolean isMovingCamera() {
        return steering.isMoving();
    }

    /** Stops the camera that the operator is moving. */
    public void letGo() {
        steering.letGo();
    }

    public boolean isPointerInUse(long nowNanos) {
        return pointer.isInUse(nowNanos);
    }

    /** What belongs to the tiles, under everything else. */
    public static List<Panel> marks(Sight sight) {
        Sketch sketch = new Sketch();
        sight.tiles().forEach(tile -> TileMarks.draw(tile, sight, sketch));
        return sketch.panels();
    }

    public List<Panel> draw(Sight sight) {
        if (sight.nowNanos() - usedNanos > FORGOTTEN_NANOS) {
            popups.close();
        }
        if (popups.open() != null) {
            sight.view().touch(sight.nowNanos());
        }
        return sketch(sight).panels();
    }

    private Sketch sketch(Sight sight) {
        Sketch sketch = new Sketch();
        Popup popup = popups.open();
        Optional<Sight.Spot> hovered = sight.at(pointer.x, pointer.y)
                .filter(any -> popup == null
                        && !mouse.isHeld()
                        && !steering.isPointing()
                        && pointer.isInUse(sight.nowNanos()));
        sight.tiles().forEach(tile -> SteerMarks.draw(tile, hovered.equals(Optional.of(tile)), sight, sketch));
        for (Sight.Spot tile : sight.tiles()) {
            aiming.draw(tile, sight, sketch);
            mapBars.draw(tile, hovered.equals(Optional.of(tile)), sight, sketch);
        }
        hovered.ifPresent(tile -> bars.drawHover(tile, sight, sketch));
        if (steering.isPointing()) {
            sight.with(Pane.Trait.STEERED).ifPresent(tile -> SteerMarks.drawCentre(tile, sight.look(), sketch));
        }
        Playhead playhead = sight.playhead();
        if (playhead != null) {
            sight.with(Pane.Trait.REPLAYING).ifPresent(tile -> bars.drawReplay(tile, playhead, sight, sketch));
        }
        AlarmBar.draw(sight, pointer, out, sketch);
        mouse.draw(sight, sketch);
        if (popup != null) {
            sketch.onClick(sight.screen(), popups::close);
            popup.draw(sight, pointer, sketch);
        }
        return sketch;
    }
}
