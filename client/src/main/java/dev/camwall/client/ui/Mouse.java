package dev.camwall.client.ui;

import dev.camwall.client.view.Command;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the mouse does on the tiles themselves. */
final class Mouse {
    private record Press(int slot, int x, int y, long nanos) {}

    private static final long DOUBLE_CLICK_NANOS = 400_000_000;
    private static final int SLOP = 6;
    private static final double ZOOM_FOR_A_NOTCH = 1.25;

    private final Pointer pointer;
    private final Consumer<Command> out;
    private @Nullable Press held;
    private @Nullable Press lastClick;
    private boolean carrying;

    Mouse(Pointer pointer, Consumer<Command> out) {
        this.pointer = pointer;
        this.out = out;
    }

    void press(Sight sight) {
        sight.at(pointer.x, pointer.y).ifPresent(tile -> {
            Press press = new Press(tile.pane().slot(), pointer.x, pointer.y, sight.nowNanos());
            boolean second = lastClick != null
                    && press.nanos - lastClick.nanos < DOUBLE_CLICK_NANOS
                    && !hasLeft(lastClick, sight);
            out.accept(new Command.Select(press.slot));
            if (second) {
                out.accept(Command.Action.ENLARGE);
            }
            held = second ? null : press;
            lastClick = held;
        });
    }

    void drag(int right, int down, Sight sight) {
        Press from = held;
        if (from != null) {
            lastClick = hasLeft(from, sight) ? null : lastClick;
            heldTile(sight).ifPresent(tile -> {
                Zooming.dragged(tile, right, down).ifPresent(out);
                carrying |= !tile.pane().isUrgent() && hasLeft(from, sight);
            });
        }
    }

    void release(Sight sight) {
        Press from = held;
        if (carrying && from != null) {
            sight.at(pointer.x, pointer.y)
                    .ifPresent(tile ->
                            out.accept(new Command.Swap(from.slot, tile.pane().slot())));
        }
        letGo();
    }

    void letGo() {
        held = null;
        carrying = false;
    }

    void scroll(double notches, Sight sight) {
        sight.at(pointer.x, pointer.y)
                .flatMap(tile -> Zooming.about(tile, pointer.x, pointer.y, Math.pow(ZOOM_FOR_A_NOTCH, notches)))
                .ifPresent(out);
    }

    boolean isHeld() {
        return held != null;
    }

    private Optional<Sight.Spot> heldTile(Sight sight) {
        return sight.tiles().stream()
                .filter(tile -> held != null && tile.pane().slot() == held.slot)
                .findFirst();
    }

    private boolean hasLeft(Press press, Sight sight) {
        return Math.max(Math.abs(pointer.x - press.x), Math.abs(pointer.y - press.y))
                > sight.look().px(SLOP);
    }

    void draw(Sight sight, Sketch sketch) {
        if (carrying) {
            Look look = sight.look();
            sight.at(pointer.x, pointer.y)
                    .ifPresent(tile -> sketch.add(new Shape.Outline(tile.bounds(), look.px(3), Theme.TEXT)));
            heldTile(sight)
                    .map(tile -> tile.pane().camera())
                    .ifPresent(name -> sketch.add(look.pill(
                            new Rect(pointer.x + look.px(14), pointer.y + look.px(14), look.px(300), look.px(26)),
                            name,
                            Shape.Align.LEFT,
                            Theme.TEXT_ON_ALERT,
                            Theme.ACCENT)));
        }
    }
}
