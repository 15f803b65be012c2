package dev.camwall.renderer.map.draw;

import dev.camwall.media.presentation.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The convex outline of points, by Andrew's monotone chain. */
final class Hull {
    private Hull() {}

    /** It ends where it starts. */
    static List<Point> around(List<Point> points) {
        Comparator<Point> rightwards = Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y);
        List<Point> outline = chain(points.stream().sorted(rightwards).toList());
        outline.remove(outline.size() - 1);
        outline.addAll(chain(points.stream().sorted(rightwards.reversed()).toList()));
        return outline;
    }

    private static List<Point> chain(List<Point> sorted) {
        List<Point> chain = new ArrayList<>();
        for (Point next : sorted) {
            while (chain.size() >= 2 && turn(chain.get(chain.size() - 2), chain.get(chain.size() - 1), next) <= 0) {
                chain.remove(chain.size() - 1);
            }
            chain.add(next);
        }
        return chain;
    }

    private static double turn(Point a, Point b, Point c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }
}
