package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The buttons that come on a tile under the pointer. They keep out of its middle half, and off what its edges say. */
record Bars(Pointer pointer, Popups popups, Actions out) {
    private static final int SIDE = 36;
    private static final int SMALLEST_SIDE = 18;

    /** Of the wall's own corner, at the bottom right. */
    private static final int CORNER_HEIGHT = 34;

    /** A small tile gets the first few, and the menu. {@code taken} is what the closed status line covers. */
    void drawHover(ShownTile tile, Optional<Rect> taken, ScreenState state, Sketch sketch) {
        Look look = state.look();
        Rect bounds = tile.bounds();
        int margin = Math.min(look.px(8), bounds.height() / 30);
        int full = Math.min(look.px(SIDE), bounds.height() / 4 - margin);
        if (full < look.px(SMALLEST_SIDE) || tile.camera() == null) {
            return;
        }
        List<Button> buttons = buttonsOf(tile, state);
        int width = Math.min(bounds.width() - 2 * margin, (buttons.size() + 1) * full);
        int free = Math.max(bounds.y(), state.top());
        Rect usual = new Rect(bounds.right() - margin - width, free + margin, width, full);
        int under = taken.filter(usual::overlaps).map(Rect::bottom).orElse(free);
        int top = state.clearOfBand(tile, under, full + margin) + margin;
        int side = Math.min(full, bounds.y() + bounds.height() / 4 - top);
        Rect foot = footOf(bounds, margin, full, state);
        boolean atTop = side >= Math.min(full, look.px(28));
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        int left = foot.right();
        if (atTop) {
            drawBar(new Rect(usual.x(), top, width, side), buttons, tile, state, canvas);
        } else if (foot.height() >= look.px(SMALLEST_SIDE) && !out.notices().isLevelWith(foot, state)) {
            left = drawBar(foot, isTampered(tile, state) ? List.of() : buttons, tile, state, canvas);
        }
        if (isTampered(tile, state) && foot.height() >= look.px(SMALLEST_SIDE)) {
            offerReview(tile, new Rect(foot.x(), foot.y(), left - foot.x(), foot.height()), state, canvas);
        }
        canvas.finish();
    }

    /** The right half of the tile's foot. Its name has the left. */
    private static Rect footOf(Rect tile, int margin, int height, ScreenState state) {
        boolean inCorner = tile.right() >= state.screen().right() - margin;
        int bottom = Math.min(
                tile.bottom() - margin,
                state.screen().bottom() - (inCorner ? state.look().px(CORNER_HEIGHT) : 0));
        int top = Math.max(bottom - height, tile.bottom() - tile.height() / 4);
        return new Rect(tile.x() + tile.width() / 2, top, tile.width() / 2 - margin, Math.max(0, bottom - top));
    }

    private static boolean isTampered(ShownTile tile, ScreenState state) {
        return !tile.is(Pane.Trait.REPLAYING) && state.tamperedCameras().contains(tile.camera());
    }

    private void offerReview(ShownTile tile, Rect room, ScreenState state, Canvas canvas) {
        Words words = state.words();
        String label = words.keyed(words.get("desk.tile.review"), "Tab");
        Runnable review = () -> popups.tampering(Objects.requireNonNull(tile.camera()));
        Button worded = Button.of(label, review).on(Look.GLASS, Theme.ALERT);
        Button button = worded.widthIn(canvas.look) <= room.width()
                ? worded
                : Button.of(Icon.TICKED, label, review).on(Look.GLASS, Theme.ALERT);
        if (button.widthIn(canvas.look) <= room.width()) {
            canvas.row(List.of(button), room.right() - button.widthIn(canvas.look), room);
        }
    }

    /** At the room's right end. Returns where it begins. */
    private int drawBar(Rect room, List<Button> wanted, ShownTile tile, ScreenState state, Canvas canvas) {
        int side = room.height();
        List<Button> buttons =
                new ArrayList<>(wanted.subList(0, Math.max(0, Math.min(wanted.size(), room.width() / side - 1))));
        buttons.add(button(
                Icon.MENU,
                "desk.menu.title",
                "M",
                tile,
                state,
                () -> popups.menu(state, Optional.of(tile), pointer.x, pointer.y)));
        Rect bar = new Rect(room.right() - side * buttons.size(), room.y(), side * buttons.size(), side);
        canvas.add(new Shape.Box(bar, canvas.look.px(6), Look.GLASS));
        for (int i = 0; i < buttons.size(); i++) {
            canvas.button(buttons.get(i), new Rect(bar.x() + i * side, bar.y(), side, side));
        }
        return bar.x();
    }

    private List<Button> buttonsOf(ShownTile tile, ScreenState state) {
        Pane pane = tile.pane();
        List<Button> buttons = new ArrayList<>();
        buttons.add(button(
                pane.is(Pane.Trait.ENLARGED) ? Icon.SHRINK : Icon.ENLARGE, Shortcut.ENLARGE, tile, false, state));
        if (state.canSteer(pane)) {
            buttons.add(button(Icon.STEER, Shortcut.STEER, tile, pane.is(Pane.Trait.STEERED), state));
            buttons.add(button(Icon.PRESETS, "desk.menu.presets", "V", tile, state, () -> popups.presets(state, tile)));
        }
        // A longer bar would lie where the operator presses to tilt the camera up.
        if (pane.is(Pane.Trait.STEERED)) {
            return buttons;
        }
        boolean heard = pane.is(Pane.Trait.SELECTED) && state.view().listening();
        buttons.addAll(List.of(
                button(Icon.REPLAY, Shortcut.REPLAY, tile, pane.is(Pane.Trait.REPLAYING), state),
                button(Icon.SNAPSHOT, Shortcut.SNAPSHOT, tile, false, state),
                button(Icon.SAVE, Shortcut.CLIP, tile, false, state),
                button(Icon.SOUND, Shortcut.SOUND, tile, heard, state)));
        return buttons;
    }

    private Button button(Icon icon, Shortcut shortcut, ShownTile tile, boolean on, ScreenState state) {
        return Button.of(icon, shortcut.tip(state.words()), () -> out.run(shortcut, tile))
                .on(0, on ? Theme.ACCENT : Theme.TEXT);
    }

    /** It selects the tile, and opens something. */
    private Button button(Icon icon, String message, String key, ShownTile tile, ScreenState state, Runnable open) {
        Words words = state.words();
        return Button.of(icon, words.keyed(words.get(message), key), () -> {
            out.accept(new Command.Select(tile.id()));
            open.run();
        });
    }
}
