package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The row of buttons that comes on a tile under the mouse. */
final class Bars {
    private record Button(Icon icon, String tip, boolean on, Runnable onClick) {}

    private static final int SIDE = 32;
    private static final int SMALLEST_SIDE = 18;

    private final Pointer pointer;
    private final Popups popups;
    private final Actions out;

    Bars(Pointer pointer, Popups popups, Actions out) {
        this.pointer = pointer;
        this.popups = popups;
        this.out = out;
    }

    /** It keeps out of the tile's middle half. A small tile gets the first few buttons, and the menu. */
    void drawHover(ShownTile tile, ScreenState state, Sketch sketch) {
        Look look = state.look();
        Pane pane = tile.pane();
        Rect bounds = tile.bounds();
        int margin = Math.min(look.px(8), bounds.height() / 30);
        int side = Math.min(look.px(SIDE), bounds.height() / 4 - margin);
        if (side < look.px(SMALLEST_SIDE) || pane.camera() == null) {
            return;
        }
        List<Button> buttons = new ArrayList<>(buttonsOf(tile, state).stream()
                .limit(Math.max(0, (bounds.width() - 2 * margin) / side - 1))
                .toList());
        buttons.add(new Button(Icon.MENU, "Menu  (M)", false, () -> {
            out.accept(new Command.Select(tile.id()));
            popups.menu(state, Optional.of(tile), pointer.x, pointer.y);
        }));
        int top = Math.max(bounds.y() + TileMarks.bandOf(tile, look), state.top()) + margin;
        Rect bar = new Rect(bounds.right() - margin - side * buttons.size(), top, side * buttons.size(), side);
        drawBar(bar, buttons, List.of(), state, sketch);
    }

    private List<Button> buttonsOf(ShownTile tile, ScreenState state) {
        Pane pane = tile.pane();
        List<Button> buttons = new ArrayList<>();
        buttons.add(button(pane.is(Pane.Trait.ENLARGED) ? Icon.SHRINK : Icon.ENLARGE, Shortcut.ENLARGE, tile, false));
        if (state.canSteer(pane)) {
            buttons.add(button(Icon.STEER, Shortcut.STEER, tile, pane.is(Pane.Trait.STEERED)));
            buttons.add(new Button(Icon.PRESETS, "Go to a preset  (V)", false, () -> {
                out.accept(new Command.Select(tile.id()));
                popups.presets(state, tile);
            }));
        }
        // A longer bar would lie where the operator presses to tilt the camera up.
        if (pane.is(Pane.Trait.STEERED)) {
            return buttons;
        }
        buttons.addAll(List.of(
                button(Icon.REPLAY, Shortcut.REPLAY, tile, pane.is(Pane.Trait.REPLAYING)),
                button(Icon.SNAPSHOT, Shortcut.SNAPSHOT, tile, false),
                button(Icon.SAVE, Shortcut.CLIP, tile, false),
                button(
                        Icon.SOUND,
                        Shortcut.SOUND,
                        tile,
                        pane.is(Pane.Trait.SELECTED) && state.view().listening())));
        return buttons;
    }

    private Button button(Icon icon, Shortcut shortcut, ShownTile tile, boolean on) {
        return new Button(icon, shortcut.words + "  (" + shortcut.key + ")", on, () -> out.run(shortcut, tile));
    }

    private void drawBar(Rect bar, List<Button> buttons, List<Shape> more, ScreenState state, Sketch sketch) {
        Look look = state.look();
        int side = bar.height();
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Box(bar, look.px(6), Look.GLASS)));
        for (int i = 0; i < buttons.size(); i++) {
            Button button = buttons.get(i);
            Rect area = new Rect(bar.x() + i * side, bar.y(), side, side);
            if (pointer.isOn(area) && pointer.isInUse(state.nowNanos()) && popups.open() == null) {
                shapes.add(new Shape.Box(area, look.px(6), Theme.HIGHLIGHT));
                int top = bar.y() > state.screen().height() / 2 ? bar.y() - look.px(28) : bar.bottom() + look.px(4);
                Rect tip = new Rect(area.x() + side / 2 - look.px(90), top, look.px(180), look.px(24))
                        .keptIn(state.screen());
                shapes.add(look.pill(tip, button.tip, Shape.Align.CENTRE, Theme.TEXT, Theme.SHEET));
            }
            shapes.add(new Shape.Symbol(area, button.icon, side * 5 / 8, button.on ? Theme.ACCENT : Theme.TEXT));
            sketch.onClick(area, button.onClick);
        }
        shapes.addAll(more);
        sketch.add(shapes);
    }
}
