package dev.camwall.renderer.map;

import dev.camwall.renderer.geometry.Rect;
import java.util.DoubleSummaryStatistics;

/**
 * How a whole site fits an area. It is taken at the view's first angles, so that the site does not swell and shrink as
 * it turns.
 *
 * @param middle where the focus is drawn; in perspective that is off centre, as the near side is the larger
 */
record Framing(Pixel middle, double pixelsPerMetre) {
    /** The rest is for markers at the edge, and for the controls above and below. */
    private static final double FILLED_WIDTH = 0.9;

    private static final double FILLED_HEIGHT = 0.82;

    static Framing of(View view, Rect area, Extent extent) {
        Axes home = Axes.of(Aim.home(view).orbit());
        DoubleSummaryStatistics right = new DoubleSummaryStatistics();
        DoubleSummaryStatistics up = new DoubleSummaryStatistics();
        for (Point corner : extent.corners()) {
            double remoteness = remoteness(view, extent, corner.dot(home.ahead()));
            right.accept(corner.dot(home.right()) / remoteness);
            up.accept(corner.dot(home.up()) / remoteness);
        }
        double scale = Math.min(
                Math.max(1, area.width()) * FILLED_WIDTH / (right.getMax() - right.getMin()),
                Math.max(1, area.height()) * FILLED_HEIGHT / (up.getMax() - up.getMin()));
        Pixel middle = new Pixel(
                area.x() + (area.width() - scale * (right.getMax() + right.getMin())) / 2,
                area.y() + (area.height() + scale * (up.getMax() + up.getMin())) / 2);
        return new Framing(middle, scale);
    }

    /** How many times smaller a thing looks this far beyond the focus than at it. */
    static double remoteness(View view, Extent extent, double beyondMetres) {
        return view == View.PERSPECTIVE ? 1 + beyondMetres / extent.eyeMetres() : 1;
    }
}
