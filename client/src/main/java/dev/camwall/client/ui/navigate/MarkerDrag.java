package dev.camwall.client.ui.navigate;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.CameraPositions;
import dev.camwall.config.model.SiteMap;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.SitePoint;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A marker or its direction handle in the operator's hand, and where the camera then stands. The offset is from the
 * pointer to what it holds, which therefore does not jump.
 */
public record MarkerDrag(String camera, boolean turns, double offsetX, double offsetY) {
    /** Of what was picked at this pixel. Empty if that is nothing, or has gone since. */
    public static Optional<MarkerDrag> of(Pick pick, int x, int y, MapTile map, Projector part) {
        boolean turns = pick instanceof Pick.Handle;
        String camera = pick instanceof Pick.Handle handle
                ? handle.name()
                : pick instanceof Pick.Camera marker ? marker.name() : "";
        return markerOf(camera, map)
                .flatMap(marker -> part.pixel(turns ? marker.tip(part.floor()) : marker.position()))
                .map(at -> new MarkerDrag(camera, turns, at.x() - x, at.y() - y));
    }

    /** Empty where the pointer is over no place that it could go to. */
    Optional<SiteMap.Post> carriedTo(
            int pointerX, int pointerY, MapTile map, Projector part, CameraPositions positions) {
        Rect area = part.area();
        double x = Math.max(area.x(), Math.min(area.right(), pointerX + offsetX));
        double y = Math.max(area.y(), Math.min(area.bottom(), pointerY + offsetY));
        return positions
                .of(camera)
                .flatMap(post -> turns
                        ? markerOf(camera, map).flatMap(marker -> turned(post, marker, x, y, part))
                        : moved(post, x, y, part));
    }

    /** Stands the camera on the floor under this pixel. Empty if there is none. */
    public static Optional<Command> place(String camera, ShownTile tile, int x, int y, CameraPositions positions) {
        MapView view = Objects.requireNonNull(tile.mapView());
        return Objects.requireNonNull(tile.map()).site().flatMap(site -> {
            Projector part = view.viewpoint().partAt(tile.bounds(), site, x, y);
            return positions
                    .ofAnyOrUsual(camera, part.floor())
                    .flatMap(post -> moved(post, x, y, part))
                    .map(post -> new Command.PlaceMarker(view.floor(), post));
        });
    }

    private static Optional<SiteMap.Post> moved(SiteMap.Post post, double x, double y, Projector part) {
        return part.under(x, y, new SitePoint(post.x(), post.y(), post.z())).map(to -> post.at(to.x(), to.y(), to.z()));
    }

    private static Optional<SiteMap.Post> turned(SiteMap.Post post, Marker marker, double x, double y, Projector part) {
        OptionalDouble heading = part.headingTowards(x, y, marker);
        return part.under(x, y, marker.tip(part.floor()))
                .filter(tip -> heading.isPresent())
                .map(tip -> post.facing(heading.orElseThrow(), Math.hypot(tip.x() - post.x(), tip.y() - post.y())));
    }

    private static Optional<Marker> markerOf(String camera, MapTile map) {
        return map.markers().stream().filter(each -> each.name().equals(camera)).findFirst();
    }
}
