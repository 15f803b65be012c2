package dev.camwall.client.ui;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.navigate.Zooming;
import dev.camwall.client.ui.popup.Popups;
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

    /** A button in the bottom right corner of a tile whose camera has been tampered with. */
    static void offerReview(ShownTile tile, ScreenState state, Popups popups, Sketch sketch) {
        String camera = tile.camera();
        Look look = state.look();
        Rect room = tile.bounds().inset(look.px(8), look.px(8));
        int width = Math.min(look.px(180), room.width() / 2);
        // Clear of the wall's own corner.
        int bottom = Math.min(room.bottom(), state.screen().bottom() - look.px(34));
        Rect area = new Rect(room.right() - width, bottom - look.px(24), width, look.px(24));
        if (camera != null
                && !tile.is(Pane.Trait.REPLAYING)
                && area.y() >= tile.bounds().bottom() - tile.bounds().height() / 4
                && state.tamperedCameras().contains(camera)) {
            sketch.add(look.pill(area, "Check or accept  (Tab)", Shape.Align.RIGHT, Theme.ALERT, Look.GLASS));
            sketch.onClick(area, () -> popups.tampering(camera));
        }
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
        ActivityMarks.drawBoxes(tile, state, sketch);
        int frame = alarmFrame(pane, look);
        if (frame > 0) {
            sketch.add(new Shape.Outline(bounds, frame, Theme.ALARM));
        }
        if (selectionFrame(pane, state) > 0) {
            // A replay keeps its own frame and band.
            int edge = pane.is(Pane.Trait.REPLAYING) ? Math.max(3, bandOf(tile, look) / 6) : frame;
            int top = Math.max(edge, bandOf(tile, look));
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
