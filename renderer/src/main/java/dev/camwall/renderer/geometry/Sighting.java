package dev.camwall.renderer.geometry;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ties the pixels of one tile to places in its camera's picture, and to the directions that a fisheye sees there. */
public record Sighting(Projection projection, Picture picture, Rect tile) {
    /** A dewarped view is searched for a part of the picture in this many cells, across and down. */
    private static final int SEARCH_CELLS = 48;

    private static final int STEPS_ALONG_A_SIDE = 16;

    /** A panorama's side may go all the way round. */
    private static final int STEPS_ALONG_A_PANORAMA = 64;

    /**
     * In any kind of view. Its field of view is the usual one of a virtual camera. Empty where the tile shows nothing of
     * the circle, or has no lens.
     */
    public Optional<Orbit> directionAt(int x, int y) {
        Dewarp dewarp = projection.dewarp();
        Projection.Placed placed = projection.place(picture, tile);
        if (dewarp == null || !placed.area().contains(x, y)) {
            return Optional.empty();
        }
        Circle circle = Circle.of(dewarp.lens(), projection, picture);
        Optional<Ray> found = projection.isDewarped()
                ? Optional.of(dewarp.gaze(dewarp.partAt(tile, x, y), tile).rayAt(x + 0.5, y + 0.5))
                        .filter(circle::sees)
                : circle.rayAt(toPicture(placed, x + 0.5, y + 0.5));
        return found.map(ray -> Aims.towards(dewarp.lens().mount(), ray.heading(), ray.dip(), Aims.USUAL_FOV));
    }

    /**
     * For a tile with the round picture: the edge of what each part of another view shows, in the screen's pixels. Each
     * line ends where it begins, and follows the rim where the view goes past it. Under a crop or a zoom it may leave
     * the tile.
     *
     * @param viewTile the other view's, of which only the size matters
     */
    public List<List<Point>> outlines(Dewarp view, Rect viewTile) {
        Circle circle = Circle.of(view.lens(), projection, picture);
        Projection.Placed placed = projection.place(picture, tile);
        List<List<Point>> lines = new ArrayList<>();
        for (int part = 0; part < view.aims().size(); part++) {
            Gaze gaze = view.gaze(part, viewTile);
            lines.add(edgeOf(gaze).stream()
                    .map(at -> toScreen(placed, circle.placeOf(gaze.rayAt(at.x(), at.y()))))
                    .toList());
        }
        return lines;
    }

    /**
     * Where these parts of the camera's picture lie on the screen. A part that is out of sight has no rectangle. In a
     * dewarped view it may have several.
     */
    public List<Rect> placesOf(List<Region> regions) {
        Projection.Placed placed = projection.place(picture, tile);
        Dewarp dewarp = projection.dewarp();
        if (dewarp == null || !projection.isDewarped()) {
            return regions.stream()
                    .map(region -> placeOf(region, placed))
                    .filter(area -> !area.isEmpty())
                    .toList();
        }
        Circle circle = Circle.of(dewarp.lens(), projection, picture);
        List<Rect> places = new ArrayList<>();
        for (int part = 0; part < dewarp.aims().size() && !regions.isEmpty(); part++) {
            search(regions, circle, dewarp.gaze(part, tile), places);
        }
        return places;
    }

    private Rect placeOf(Region region, Projection.Placed placed) {
        Point one = toScreen(placed, new Point(region.x(), region.y()));
        Point other = toScreen(placed, new Point(region.x() + region.width(), region.y() + region.height()));
        int left = (int) Math.round(Math.min(one.x(), other.x()));
        int top = (int) Math.round(Math.min(one.y(), other.y()));
        return new Rect(
                        left,
                        top,
                        (int) Math.round(Math.max(one.x(), other.x())) - left,
                        (int) Math.round(Math.max(one.y(), other.y())) - top)
                .intersection(placed.area());
    }

    /** A column without the region ends its rectangle, so one that lies across a panorama's seam gets two. */
    private static void search(List<Region> regions, Circle circle, Gaze gaze, List<Rect> places) {
        @Nullable Rect[] open = new Rect[regions.size()];
        for (int column = 0; column <= SEARCH_CELLS; column++) {
            boolean[] found = new boolean[open.length];
            for (int row = 0; row < SEARCH_CELLS && column < SEARCH_CELLS; row++) {
                Rect cell = cellOf(gaze.area(), column, row);
                Ray ray = gaze.rayAt(cell.x() + cell.width() / 2.0, cell.y() + cell.height() / 2.0);
                Point at = circle.placeOf(ray);
                for (int i = 0; i < open.length; i++) {
                    if (holds(regions.get(i), at) && circle.sees(ray)) {
                        Rect before = open[i];
                        open[i] = before == null ? cell : before.union(cell);
                        found[i] = true;
                    }
                }
            }
            for (int i = 0; i < open.length; i++) {
                Rect ended = open[i];
                if (ended != null && !found[i]) {
                    places.add(ended);
                    open[i] = null;
                }
            }
        }
    }

    private static Rect cellOf(Rect area, int column, int row) {
        int left = area.width() * column / SEARCH_CELLS;
        int top = area.height() * row / SEARCH_CELLS;
        return new Rect(
                area.x() + left,
                area.y() + top,
                area.width() * (column + 1) / SEARCH_CELLS - left,
                area.height() * (row + 1) / SEARCH_CELLS - top);
    }

    private static boolean holds(Region region, Point at) {
        return at.x() >= region.x()
                && at.x() <= region.x() + region.width()
                && at.y() >= region.y()
                && at.y() <= region.y() + region.height();
    }

    /** Clockwise from the top left corner. */
    private static List<Point> edgeOf(Gaze gaze) {
        Rect area = gaze.area();
        int[] xs = {area.x(), area.right(), area.right(), area.x(), area.x()};
        int[] ys = {area.y(), area.y(), area.bottom(), area.bottom(), area.y()};
        List<Point> edge = new ArrayList<>();
        for (int side = 0; side < 4; side++) {
            int steps = gaze.panoramic() && side % 2 == 0 ? STEPS_ALONG_A_PANORAMA : STEPS_ALONG_A_SIDE;
            for (int step = 0; step < steps; step++) {
                double along = (double) step / steps;
                edge.add(new Point(
                        xs[side] + along * (xs[side + 1] - xs[side]), ys[side] + along * (ys[side + 1] - ys[side])));
            }
        }
        edge.add(edge.get(0));
        return edge;
    }

    private Point toPicture(Projection.Placed placed, double x, double y) {
        Rect area = placed.area();
        double across = (x - area.x()) / area.width();
        Point at = new Point(projection.mirrored() ? 1 - across : across, (y - area.y()) / area.height());
        for (int turn = 0; turn < projection.quarterTurns(); turn++) {
            at = new Point(at.y(), 1 - at.x());
        }
        Region source = placed.source();
        return new Point(source.x() + at.x() * source.width(), source.y() + at.y() * source.height());
    }

    private Point toScreen(Projection.Placed placed, Point place) {
        Region source = placed.source();
        Point at = new Point((place.x() - source.x()) / source.width(), (place.y() - source.y()) / source.height());
        for (int turn = 0; turn < projection.quarterTurns(); turn++) {
            at = new Point(1 - at.y(), at.x());
        }
        Rect area = placed.area();
        double across = projection.mirrored() ? 1 - at.x() : at.x();
        return new Point(area.x() + across * area.width(), area.y() + at.y() * area.height());
    }
}
