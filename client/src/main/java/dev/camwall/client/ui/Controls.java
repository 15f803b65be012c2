package dev.camwall.client.ui;

import dev.camwall.client.replay.Playhead;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Panel;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One screen's operator: turns input into commands, and draws what they work with. Wall thread. */
public final class Controls {
    /** A popup that was left open would hide cameras and hold the tour for ever. */
    private static final long FORGOTTEN_NANOS = 60_000_000_000L;

    private final Consumer<Command> out;
    private final Pointer pointer = new Pointer();
    private final Popups popups;
    private final Keys keys;
    private final Mouse mouse;
    private final Bars bars;
    private long usedNanos;

    public Controls(Consumer<Command> out) {
        this.out = out;
        popups = new Popups(out);
        keys = new Keys(popups, pointer, out);
        mouse = new Mouse(pointer, out);
        bars = new Bars(pointer, popups, out);
    }

    public void on(Input input, Sight sight) {
        int fromX = pointer.x;
        int fromY = pointer.y;
        if (input instanceof Input.Notice notice) {
            notice(notice);
            return;
        } else if (input instanceof Input.Moved moved && !pointer.moveTo(moved.x(), moved.y(), sight.nowNanos())) {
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
        } else if (!sketch(sight).click(pointer.x, pointer.y)) {
            mouse.press(sight);
        }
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
        if (popup == null && !mouse.isHeld() && pointer.isInUse(sight.nowNanos())) {
            sight.at(pointer.x, pointer.y).ifPresent(tile -> bars.drawHover(tile, sight, sketch));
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
