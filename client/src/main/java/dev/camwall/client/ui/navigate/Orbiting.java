package dev.camwall.client.ui.navigate;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Projections;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Viewpoint;
import dev.camwall.renderer.site.content.Bounds;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * The one control for looking about in a tile: a drag turns a fisheye view or the map, and moves a zoomed picture; the
 * wheel goes closer. Each command is empty where there is nothing to move yet.
 */
public final class Orbiting {
    private Orbiting() {}

    /** Whether a drag is for this control, and does not carry the tile. */
    public static boolean takesDrags(ShownTile tile) {
        return tile.map() != null
                || tile.projection().isDewarped()
                || tile.pane().zoom().isOn();
    }

    /** The nearest of the tile's views, which for most is the whole tile. */
    public static Rect partAt(ShownTile tile, int x, int y) {
        MapTile map = tile.map();
        Dewarp view = tile.projection().dewarp();
        if (map != null) {
            return map.site()
                    .map(site ->
                            map.viewpoint().partAt(tile.bounds(), site, x, y).area())
                    .orElse(tile.bounds());
        }
        return (view != null && tile.projection().isDewarped())
                ? view.gaze(view.partAt(tile.bounds(), x, y), tile.bounds()).area()
                : tile.bounds();
    }

    public static Optional<Command> dragged(ShownTile tile, int fromX, int fromY, int right, int down) {
        return ofMap(tile, (view, site) -> view.dragged(tile.bounds(), site, fromX, fromY, right, down))
                .or(() -> ofFisheye(tile, view -> view.dragged(tile.bounds(), fromX, fromY, right, down)))
                .or(() -> Zooming.dragged(tile, right, down));
    }

    /** The same, but that the map slides and does not turn. */
    public static Optional<Command> slid(ShownTile tile, int fromX, int fromY, int right, int down) {
        return ofMap(tile, (view, site) -> view.slid(tile.bounds(), site, fromX, fromY, right, down))
                .or(() -> dragged(tile, fromX, fromY, right, down));
    }

    public static Optional<Command> zoomed(ShownTile tile, int x, int y, double times) {
        return ofMap(tile, (view, site) -> view.zoomed(tile.bounds(), site, x, y, times))
                .or(() -> ofFisheye(tile, view -> view.zoomed(tile.bounds(), x, y, times)))
                .or(() -> Zooming.about(tile, x, y, times));
    }

    private static Optional<Command> ofMap(ShownTile tile, BiFunction<Viewpoint, Bounds, Viewpoint> move) {
        MapView map = tile.mapView();
        return map == null
                ? Optional.empty()
                : Optional.ofNullable(tile.map())
                        .flatMap(MapTile::site)
                        .map(site -> new Command.SetMap(tile.id(), map.from(move.apply(map.viewpoint(), site))));
    }

    private static Optional<Command> ofFisheye(ShownTile tile, UnaryOperator<Dewarp> move) {
        return Optional.ofNullable(tile.projection().dewarp())
                .filter(any -> tile.projection().isDewarped())
                .map(view -> new Command.SetView(
                        tile.id(), Projections.viewOf(move.apply(view)), Command.SetView.Term.AS_IT_IS));
    }
}
