package dev.camwall.client.ui;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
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
    static int bandOf(ShownTile tile, Look look) {
        return tile.is(Pane.Trait.REPLAYING)
                ? Math.min(look.px(34), Math.max(look.px(21), tile.bounds().height() / 11))
                : 0;
    }

    static void draw(ShownTile tile, ScreenState state, Sketch sketch) {
        Look look = state.look();
        Pane pane = tile.pane();
        Rect bounds = tile.bounds();
        boolean selected = pane.is(Pane.Trait.SELECTED);
        if (pane.camera() == null && pane.map() == null) {
            String hint = pane.is(Pane.Trait.HOTSPOT)
                    ? "Shows the selected camera"
                    : pane.is(Pane.Trait.FOR_ALARMS)
                            ? (state.alarms().missed() > 0 ? state.alarms().missed() + " missed" : "No alarm")
                            : selected ? "F finds a camera" : "";
            sketch.add(List.of(
                    new Shape.Box(bounds, 0, Theme.EMPTY),
                    new Shape.Text(bounds, hint, look.small(), Shape.Align.CENTRE, Theme.QUIET_TEXT)));
        }
        int frame = pane.is(Pane.Trait.ALARMED) && !pane.is(Pane.Trait.REPLAYING)
                ? Math.max(2, Math.min(look.px(6), bounds.height() / 24))
                : 0;
        if (frame > 0) {
            sketch.add(new Shape.Outline(bounds, frame, Theme.ALARM));
        }
        if (selected && (state.tiles().size() > 1 || pane.is(Pane.Trait.STEERED))) {
            // A replay keeps its own frame and band.
            int edge = pane.is(Pane.Trait.REPLAYING) ? Math.max(3, bandOf(tile, look) / 6) : frame;
            int top = Math.max(edge, bandOf(tile, look));
            Rect inner = new Rect(
                    bounds.x() + edge,
                    bounds.y() + top,
                    Math.max(0, bounds.width() - 2 * edge),
                    Math.max(0, bounds.height() - top - edge));
            sketch.add(new Shape.Outline(inner, look.px(bounds.height() < look.px(120) ? 2 : 3), Theme.ACCENT));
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
