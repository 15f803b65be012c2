package dev.camwall.client.ui.navigate;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.view.Pane;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Zoom commands, and the inset that shows where a zoom or a fisheye view is. Each is empty for a tile with no picture. */
public final class Zooming {
    private Zooming() {}

    public static Optional<Command> about(ShownTile tile, int x, int y, double times) {
        return Optional.ofNullable(tile.picture())
                .map(picture -> new Command.SetZoom(
                        tile.id(), tile.projection().zoomedAbout(picture, tile.bounds(), x, y, times)));
    }

    static Optional<Command> dragged(ShownTile tile, int right, int down) {
        return Optional.ofNullable(tile.picture())
                .filter(any -> tile.pane().zoom().isOn())
                .map(picture ->
                        new Command.SetZoom(tile.id(), tile.projection().dragged(picture, tile.bounds(), right, down)));
    }

    /** At the right edge, clear of the bars at the top and the bottom. Empty if the tile has no room. */
    public static Optional<Rect> inset(ShownTile tile, float scale) {
        Look look = new Look(scale);
        Rect bounds = tile.bounds();
        Picture picture = tile.picture();
        if (picture == null || !hasInset(tile) || bounds.height() < look.px(110)) {
            return Optional.empty();
        }
        int side = Math.min(look.px(280), Math.min(bounds.width() / 5, bounds.height() / 3));
        Size size = new Rect(0, 0, side, side)
                .contain(ofInset(tile.projection()).aspect(picture))
                .size();
        return Optional.of(new Rect(
                bounds.right() - look.px(8) - size.width(),
                bounds.bottom() - look.px(tile.is(Pane.Trait.REPLAYING) ? 46 : 26) - size.height(),
                size.width(),
                size.height()));
    }

    /** A fisheye view has one while it is selected, unless it is a panorama, which shows its way round by itself. */
    private static boolean hasInset(ShownTile tile) {
        Dewarp view = tile.projection().dewarp();
        return (view != null && tile.projection().isDewarped())
                ? tile.is(Pane.Trait.SELECTED) && !view.kind().isPanorama()
                : tile.pane().zoom().isOn();
    }

    /** The whole picture, as it comes. */
    public static Projection ofInset(Projection tile) {
        Dewarp view = tile.dewarp();
        return tile.withDewarp(view == null ? null : Dewarp.of(view.lens(), DewarpKind.ROUND))
                .whole();
    }

    public static void draw(ShownTile tile, Look look, Sketch sketch) {
        Picture picture = tile.picture();
        if (picture == null || !tile.pane().zoom().isOn()) {
            return;
        }
        Optional<Rect> inset = inset(tile, look.scale());
        List<Shape> shapes = new ArrayList<>();
        inset.ifPresent(area -> {
            Region seen = tile.projection().place(picture, tile.bounds()).seen();
            shapes.add(new Shape.Outline(area.inset(-look.px(1), -look.px(1)), look.px(1), Theme.TEXT));
            shapes.add(new Shape.Outline(
                    new Rect(
                            area.x() + (int) (seen.x() * area.width()),
                            area.y() + (int) (seen.y() * area.height()),
                            Math.max(look.px(4), (int) (seen.width() * area.width())),
                            Math.max(look.px(4), (int) (seen.height() * area.height()))),
                    look.px(2),
                    Theme.ACCENT));
        });
        int bottom = inset.map(Rect::y).orElse(tile.bounds().bottom()) - look.px(4);
        shapes.add(look.pill(
                new Rect(tile.bounds().x(), bottom - look.px(20), tile.bounds().width() - look.px(7), look.px(20)),
                String.format(Locale.ROOT, "%.1f×", tile.pane().zoom().factor()),
                Shape.Align.RIGHT,
                Theme.TEXT,
                Look.GLASS));
        sketch.add(shapes);
    }
}
