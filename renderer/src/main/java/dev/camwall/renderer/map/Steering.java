package dev.camwall.renderer.map;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.site.Bounds;
import java.util.Optional;

/** What the pointer does to one view's aim. The site follows the hand. */
record Steering(View view, Rect area, Bounds site, Aim aim) {
    /** For a drag from the top of the view to its bottom, or as far across. */
    private static final double DEGREES_PER_HEIGHT = 150;

    Sight sight() {
        return new Sight(view, area, site, aim);
    }

    Aim turned(double right, double down) {
        double degreesPerPixel = DEGREES_PER_HEIGHT / Math.max(1, area.height());
        return aim.turned(right * degreesPerPixel, down * degreesPerPixel);
    }

    Aim slid(double x, double y, double right, double down) {
        Sight sight = sight();
        return carried(sight, x, y, sight, x + right, y + down)
                .map(aim::moved)
                .orElseGet(() -> aim.moved(roughly(sight, right, down)));
    }

    Aim zoomed(double x, double y, double times) {
        Aim closer = aim.zoomed(times);
        return carried(sight(), x, y, new Sight(view, area, site, closer), x, y)
                .map(closer::moved)
                .orElse(closer);
    }

    /** The move of the focus that brings what was under one pixel to another. Empty if either is in the sky. */
    private Optional<Point> carried(Sight before, double x, double y, Sight after, double toX, double toY) {
        Extent extent = Extent.of(site);
        Point floor = extent.centre().atHeight(extent.floor());
        return before.under(x, y, floor)
                .flatMap(held -> after.under(toX, toY, floor).map(there -> extent.fractions(held.minus(there))));
    }

    private Point roughly(Sight sight, double right, double down) {
        Point across = sight.axes().right();
        Point away = new Point(-across.y(), across.x(), 0);
        Point way = new Point(0, 0, 0).plus(across, -right / sight.pixelsPerMetre());
        return Extent.of(site).fractions(way.plus(away, down / sight.pixelsPerMetre()));
    }
}
