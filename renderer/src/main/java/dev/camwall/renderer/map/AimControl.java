package dev.camwall.renderer.map;

import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.site.content.Bounds;
import java.util.Optional;

/** What the pointer does to one view's aim. The site follows the hand. */
record AimControl(ViewAngle view, Rect area, Bounds site, Aim aim) {
    /** For a drag from the top of the view to its bottom, or as far across. */
    private static final double DEGREES_PER_HEIGHT = 150;

    Projector projector() {
        return new Projector(view, area, site, aim);
    }

    Aim turned(double right, double down) {
        double degreesPerPixel = DEGREES_PER_HEIGHT / Math.max(1, area.height());
        return aim.turned(right * degreesPerPixel, down * degreesPerPixel);
    }

    Aim slid(double x, double y, double right, double down) {
        Projector projector = projector();
        return carried(projector, x, y, projector, x + right, y + down)
                .map(aim::moved)
                .orElseGet(() -> aim.moved(roughly(projector, right, down)));
    }

    Aim zoomed(double x, double y, double times) {
        Aim closer = aim.zoomed(times);
        return carried(projector(), x, y, new Projector(view, area, site, closer), x, y)
                .map(closer::moved)
                .orElse(closer);
    }

    /** The move of the focus that brings what was under one pixel to another. Empty if either is in the sky. */
    private Optional<SitePoint> carried(Projector before, double x, double y, Projector after, double toX, double toY) {
        SiteBox box = SiteBox.of(site);
        SitePoint floor = box.centre().atHeight(box.floor());
        return before.under(x, y, floor)
                .flatMap(held -> after.under(toX, toY, floor).map(there -> box.fractions(held.minus(there))));
    }

    private SitePoint roughly(Projector projector, double right, double down) {
        SitePoint across = projector.axes().right();
        SitePoint away = new SitePoint(-across.y(), across.x(), 0);
        SitePoint way = new SitePoint(0, 0, 0).plus(across, -right / projector.pixelsPerMetre());
        return SiteBox.of(site).fractions(way.plus(away, down / projector.pixelsPerMetre()));
    }
}
