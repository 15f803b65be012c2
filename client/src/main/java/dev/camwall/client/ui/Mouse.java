package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.TileId;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.navigate.Aiming;
import dev.camwall.client.ui.navigate.MarkerMouse;
import dev.camwall.client.ui.navigate.Orbiting;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the mouse does on the tiles themselves. */
final class Mouse {
    private record Press(int slot, boolean wasSelected, int x, int y, long nanos) {}

    private static final int SLOP = 6;
    private static final double ZOOM_FOR_A_NOTCH = 1.25;

    private final Pointer pointer;
    private final Aiming aiming;
    private final MarkerMouse markerMouse;
    private final Consumer<Command> out;
    private @Nullable Press held;
    private @Nullable Press lastClick;

    /** Undoes what the last click did, should it turn out to be half of a double click. */
    private Optional<Command> undo = Optional.empty();

    private boolean carrying;

    Mouse(Pointer pointer, Aiming aiming, MarkerMouse markerMouse, Consumer<Command> out) {
        this.pointer = pointer;
        this.aiming = aiming;
        this.markerMouse = markerMouse;
        this.out = out;
    }

    void press(ScreenState state) {
        state.at(pointer.x, pointer.y).ifPresent(tile -> {
            Pane pane = tile.pane();
            Press press = new Press(pane.slot(), pane.is(Pane.Trait.SELECTED), pointer.x, pointer.y, state.nowNanos());
            boolean second = lastClick != null
                    && press.nanos - lastClick.nanos < Pointer.DOUBLE_CLICK_NANOS
                    && press.slot == lastClick.slot
                    && !hasLeft(lastClick, state);
            out.accept(new Command.Select(tile.id()));
            aiming.touch(tile);
            if (tile.map() != null) {
                markerMouse.press(tile, tile.map(), second);
            } else if (second) {
                undo.ifPresent(out);
                out.accept(new Command.Enlarge(tile.id(), !pane.is(Pane.Trait.ENLARGED)));
            }
            undo = Optional.empty();
            held = second ? null : press;
            lastClick = held;
        });
    }

    void drag(int right, int down, ScreenState state) {
        Press from = held;
        if (from == null) {
            return;
        }
        lastClick = hasLeft(from, state) ? null : lastClick;
        heldTile(state).ifPresent(tile -> {
            if (!markerMouse.drag(tile, state)) {
                // The step starts where the pointer last was, but stays with the view that was pressed.
                Rect part = Orbiting.partAt(tile, from.x, from.y);
                int x = Math.max(part.x(), Math.min(part.right() - 1, pointer.x - right));
                int y = Math.max(part.y(), Math.min(part.bottom() - 1, pointer.y - down));
                Orbiting.dragged(tile, x, y, right, down).ifPresent(out);
            }
            carrying |= !Orbiting.takesDrags(tile) && !tile.pane().isUrgent() && hasLeft(from, state);
        });
    }

    void release(ScreenState state) {
        Press from = held;
        if (from != null && carrying) {
            state.at(pointer.x, pointer.y)
                    .ifPresent(
                            tile -> out.accept(new Command.Swap(new TileId(state.number(), from.slot), tile.slot())));
        } else if (from != null && lastClick != null) {
            heldTile(state).ifPresent(tile -> click(tile, from, state));
        }
        letGo();
    }

    private void click(ShownTile tile, Press press, ScreenState state) {
        if (tile.map() != null) {
            markerMouse.click(tile.screen(), tile.map());
        } else {
            undo = aiming.click(tile, press.wasSelected, state);
        }
    }

    /** Something else has been done, so the next press begins afresh and is no half of a double click. */
    void interrupt() {
        lastClick = null;
        letGo();
    }

    void letGo() {
        held = null;
        carrying = false;
        markerMouse.letGo();
    }

    void scroll(double notches, ScreenState state) {
        state.at(pointer.x, pointer.y).ifPresent(tile -> {
            aiming.touch(tile);
            Orbiting.zoomed(tile, pointer.x, pointer.y, Math.pow(ZOOM_FOR_A_NOTCH, notches))
                    .ifPresent(out);
        });
    }

    /** A finger has no right button. A press that has once left its place is a drag, however long it rests. */
    boolean isLongPress(ScreenState state) {
        return held != null
                && lastClick != null
                && state.nowNanos() - held.nanos >= Pointer.LONG_PRESS_NANOS
                && heldTile(state).filter(markerMouse::holdsMarker).isEmpty();
    }

    boolean isHeld() {
        return held != null;
    }

    private Optional<ShownTile> heldTile(ScreenState state) {
        return state.tiles().stream()
                .filter(tile -> held != null && tile.slot() == held.slot)
                .findFirst();
    }

    private boolean hasLeft(Press press, ScreenState state) {
        return Math.max(Math.abs(pointer.x - press.x), Math.abs(pointer.y - press.y))
                > state.look().px(SLOP);
    }

    void draw(ScreenState state, Sketch sketch) {
        if (carrying) {
            Look look = state.look();
            state.at(pointer.x, pointer.y)
                    .ifPresent(tile -> sketch.add(new Shape.Outline(tile.bounds(), look.px(3), Theme.TEXT)));
            heldTile(state)
                    .map(tile -> tile.camera())
                    .ifPresent(name -> sketch.add(look.pill(
                            new Rect(pointer.x + look.px(14), pointer.y + look.px(14), look.px(300), look.px(26)),
                            name,
                            Shape.Align.LEFT,
                            Theme.TEXT_ON_ALERT,
                            Theme.ACCENT)));
        }
    }
}
