package dev.camwall.client.ui.navigate;

import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.geometry.Rect;
import java.util.ArrayList;
import java.util.List;

/** A dotted line, as small squares. */
final class Dots {
    private Dots() {}

    /** Those that lie wholly within the area. */
    static List<Rect> along(List<Point> line, int spacing, int side, Rect area) {
        List<Rect> dots = new ArrayList<>();
        double next = 0;
        for (int i = 1; i < line.size(); i++) {
            Point from = line.get(i - 1);
            Point to = line.get(i);
            double length = Math.hypot(to.x() - from.x(), to.y() - from.y());
            for (; next < length; next += Math.max(1, spacing)) {
                Rect dot = new Rect(
                        (int) Math.round(from.x() + (to.x() - from.x()) * next / length - side / 2.0),
                        (int) Math.round(from.y() + (to.y() - from.y()) * next / length - side / 2.0),
                        side,
                        side);
                if (dot.equals(dot.intersection(area))) {
                    dots.add(dot);
                }
            }
            next -= length;
        }
        return dots;
    }
}
