package dev.camwall.client.ui;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.navigate.Zooming;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.util.List;

/** What shows on a tile for as long as it is empty, alarmed, selected, zoomed or heard. */
final class TileMarks {
    private TileMarks() {}

    /** How much of a tile's top edge a replay's band takes. */
    private static int bandOf(ShownTile tile, ScreenState state) {
        return tile.is(Pane.Trait.REPLAYING) ? state.bandHeight(tile.bounds()) : 0;
    }

    private static int alarmFrame(Pane pane, Look look) {
        return pane.is(Pane.Trait.ALARMED) && !pane.is(Pane.Trait.REPLAYING)
                ? Math.max(2, Math.min(look.px(6), pane.bounds().height() / 24))
                : 0;
    }

    private static int selectionFrame(Pane pane, ScreenState state) {
        return pane.is(Pane.Trait.SELECTED) && (state.tiles().size() > 1 || pane.is(Pane.Trait.STEERED))
                ? state.look().px(pane.bounds().height() < state.look().px(120) ? 2 : 3)
                : 0;
    }

    /** How much of a live tile's edge the frames of an alarm and of the selection take. */
    static int framesOf(Pane pane, ScreenState state) {
        return alarmFrame(pane, state.look()) + selectionFrame(pane, state);
    }

    private static String hintFor(Pane empty, ScreenState state) {
        Words words = state.words();
        int missed = state.alarms().missed();
        if (empty.is(Pane.Trait.HOTSPOT)) {
            return words.get("desk.tile.hotspot");
        }
        if (empty.is(Pane.Trait.FOR_ALARMS)) {
            return missed > 0 ? words.get("desk.count.missed", "count", missed) : words.get("desk.tile.no_alarm");
        }
        return empty.is(Pane.Trait.SELECTED) ? words.get("desk.tile.empty") : "";
    }

    static void draw(ShownTile tile, ScreenState state, Sketch sketch) {
        Look look = state.look();
        Pane pane = tile.pane();
        Rect bounds = tile.bounds();
        boolean selected = pane.is(Pane.Trait.SELECTED);
        if (pane.camera() == null && pane.map() == null) {
            String hint = hintFor(pane, state);
            sketch.add(List.of(
                    new Shape.Box(bounds, 0, Theme.EMPTY),
                    new Shape.Text(bounds, hint, look.small(), Shape.Align.CENTRE, Theme.QUIET_TEXT)));
        }
        ActivityMarks.drawBoxes(tile, state, sketch);
        int frame = alarmFrame(pane, look);
        if (frame > 0) {
            sketch.add(new Shape.Outline(bounds, frame, Theme.ALARM));
        }
        if (selectionFrame(pane, state) > 0) {
            // A replay keeps its own frame and band.
            int edge = pane.is(Pane.Trait.REPLAYING) ? Math.max(3, bandOf(tile, state) / 6) : frame;
            int top = Math.max(edge, bandOf(tile, state));
            Rect inner = new Rect(
                    bounds.x() + edge,
                    bounds.y() + top,
                    Math.max(0, bounds.width() - 2 * edge),
                    Math.max(0, bounds.height() - top - edge));
            sketch.add(new Shape.Outline(inner, selectionFrame(pane, state), Theme.ACCENT));
        }
        if (selected && state.view().listening() && !pane.is(Pane.Trait.REPLAYING)) {
            int side = Math.min(look.px(26), bounds.height() / 5);
            Rect area = new Rect(bounds.x() + side / 4, bounds.y() + (bounds.height() - side) / 2, side, side);
            sketch.add(List.of(
                    new Shape.Box(area, side / 4, Look.GLASS),
                    new Shape.Symbol(area, Icon.SOUND, side * 3 / 4, Theme.ACCENT)));
        }
        Zooming.draw(tile, look, sketch);
    }
}
