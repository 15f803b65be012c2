package dev.camwall.renderer.map;

import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import java.util.DoubleSummaryStatistics;

/**
 * How a whole site fits an area. It is taken at the view's first angles, so that the site does not swell and shrink as
 * it turns.
 *
 * @param middle where the focus is drawn; in perspective that is off centre, as the near side is the larger
 */
record SiteFit(Point middle, double pixelsPerMetre) {
    /** The rest is for markers at the edge, and for the controls above and below. */
    private static final double FILLED_WIDTH = 0.9;

    private static final double FILLED_HEIGHT = 0.82;

    static SiteFit of(ViewAngle view, Rect area, SiteBox box) {
        Axes home = Axes.of(Aim.home(view).orbit());
        DoubleSummaryStatistics right = new DoubleSummaryStatistics();
        DoubleSummaryStatistics up = new DoubleSummaryStatistics();
        for (SitePoint corner : box.corners()) {
            double remoteness = remoteness(view, box, corner.dot(home.ahead()));
            right.accept(corner.dot(home.right()) / remoteness);
            up.accept(corner.dot(home.up()) / remoteness);
        }
        double scale = Math.min(
                Math.max(1, area.width()) * FILLED_WIDTH / (right.getMax() - right.getMin()),
                Math.max(1, area.height()) * FILLED_HEIGHT / (up.getMax() - up.getMin()));
        Point middle = new Point(
                area.x() + (area.width() - scale * (right.getMax() + right.getMin())) / 2,
                area.y() + (area.height() + scale * (up.getMax() + up.getMin())) / 2);
        return new SiteFit(middle, scale);
    }

    /** How many times smaller a thing looks this far beyond the focus than at it. */
    static double remoteness(ViewAngle view, SiteBox box, double beyondMetres) {
        return view == ViewAngle.PERSPECTIVE ? 1 + beyondMetres / box.eyeMetres() : 1;
    }
}
