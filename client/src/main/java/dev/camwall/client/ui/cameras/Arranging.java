package dev.camwall.client.ui.cameras;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Drag;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Puts a camera or a group from the list into the tiles, and takes that back. Wall thread. */
final class Arranging {
    private final Pointer pointer;
    private final Actions out;
    /** Escape undoes only what a key did, since after a drag it more likely means "close the panel". */
    private boolean byKey;

    Arranging(Pointer pointer, Actions out) {
        this.pointer = pointer;
        this.out = out;
    }

    /** A camera goes into that tile. A group goes into it and those after it, and passes over any with a job of its own. */
    private static List<ShownTile> tilesFor(CameraRow row, int firstSlot, ScreenState state) {
        boolean group = row instanceof CameraRow.OfGroup;
        return state.tiles().stream()
                .filter(tile -> group ? isPlain(tile) : tile.slot() == firstSlot)
                .sorted(Comparator.comparing(tile -> tile.slot() < firstSlot))
                .limit(row.cameras().size())
                .toList();
    }

    private static boolean isPlain(ShownTile tile) {
        return takesCameras(tile) && !tile.is(Pane.Trait.HOTSPOT);
    }

    private static boolean takesCameras(ShownTile tile) {
        return tile.map() == null && !tile.is(Pane.Trait.FOR_ALARMS) && !tile.is(Pane.Trait.FOR_ACTIVITY);
    }

    /** Brings back the tiles that an enlarged camera hides. */
    private ScreenState uncover() {
        // An alarm's camera may lie over an enlarged one.
        for (int layer = 0; layer < 2; layer++) {
            ScreenState state = out.latest().get();
            state.with(Pane.Trait.ENLARGED)
                    .ifPresent(tile -> out.accept(
                            tile.camera() == null
                                    ? new Command.Enlarge(tile.id(), false)
                                    : new Command.Shrink(state.number(), tile.camera())));
        }
        return out.latest().get();
    }

    /** From the selected tile on, or else from the first that is empty, or the first of all. */
    void put(CameraRow row, boolean isByKey) {
        ScreenState state = uncover();
        int first = state.with(Pane.Trait.SELECTED)
                .or(() -> state.tiles().stream()
                        .filter(Arranging::takesCameras)
                        .min(Comparator.comparing(tile -> tile.camera() != null)))
                .map(ShownTile::slot)
                .orElse(0);
        arrange(row, first, isByKey, state);
    }

    /** From the first tile on. */
    void fill(CameraRow.OfGroup group) {
        arrange(group, 0, false, uncover());
    }

    private void arrange(CameraRow row, int firstSlot, boolean isByKey, ScreenState state) {
        List<ShownTile> tiles = tilesFor(row, firstSlot, state);
        if (tiles.isEmpty()) {
            out.notices().warn(state.words().get("panel.noTiles"));
            return;
        }
        // Before the command, so that its refusal replaces them.
        if (row.cameras().size() > tiles.size()) {
            out.notices()
                    .offer(state.words()
                            .get("panel.takeTurns", "count", row.cameras().size()));
        } else if (isByKey) {
            out.notices().offer(state.words().get("panel.escapeUndoes"));
        }
        byKey = isByKey;
        out.accept(new Command.Arrange(
                state.number(), tiles.stream().map(ShownTile::slot).toList(), row.cameras()));
    }

    void undo(ScreenState state) {
        out.accept(new Command.UndoArranging(state.number()));
    }

    /** Returns whether Escape had something to undo. */
    boolean onEscape(ScreenState state) {
        boolean undoes =
                byKey && state.view().canUndoArranging() && !state.view().studying();
        if (undoes) {
            undo(state);
        }
        return undoes;
    }

    Drag carry(CameraRow row) {
        return new Drag() {
            private boolean uncovered;

            @Override
            public void move(ScreenState state) {
                if (!uncovered && pointer.isOn(state.room())) {
                    uncovered = true;
                    uncover();
                }
            }

            private Optional<ShownTile> target(ScreenState state) {
                // An alarm may have taken the screen since the tiles were uncovered.
                return state.at(pointer.x, pointer.y).filter(tile -> !tile.is(Pane.Trait.ENLARGED));
            }

            @Override
            public void release(ScreenState state) {
                target(state).ifPresent(tile -> arrange(row, tile.slot(), false, state));
            }

            @Override
            public void draw(ScreenState state, Sketch sketch) {
                Look look = state.look();
                target(state).stream()
                        .flatMap(tile -> tilesFor(row, tile.slot(), state).stream())
                        .filter(Arranging::takesCameras)
                        .forEach(tile -> sketch.add(new Shape.Outline(tile.bounds(), look.px(3), Theme.TEXT)));
                String words = row instanceof CameraRow.OfGroup
                        ? state.words()
                                .get(
                                        "panel.carried",
                                        "group",
                                        row.name(),
                                        "count",
                                        row.cameras().size())
                        : row.name();
                int width = look.width(words, look.small()) + look.px(20);
                Rect label = new Rect(pointer.x + look.px(14), pointer.y + look.px(14), width, look.px(26));
                sketch.add(look.pill(
                        label.keptIn(state.screen()), words, Shape.Align.LEFT, Theme.TEXT_ON_ALERT, Theme.ACCENT));
            }
        };
    }
}
