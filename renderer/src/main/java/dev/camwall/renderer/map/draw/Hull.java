package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.map.Pixel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The convex outline of points, by Andrew's monotone chain. */
final class Hull {
    private Hull() {}

    /** It ends where it starts. */
    static List<Pixel> around(List<Pixel> points) {
        Comparator<Pixel> rightwards = Comparator.comparingDouble(Pixel::x).thenComparingDouble(Pixel::y);
        List<Pixel> outline = chain(points.stream().sorted(rightwards).toList());
        outline.remove(outline.size() - 1);
        outline.addAll(chain(points.stream().sorted(rightwards.reversed()).toList()));
        return outline;
    }

    private static List<Pixel> chain(List<Pixel> sorted) {
        List<Pixel> chain = new ArrayList<>();
        for (Pixel next : sorted) {
            while (chain.size() >= 2 && turn(chain.get(chain.size() - 2), chain.get(chain.size() - 1), next) <= 0) {
                chain.remove(chain.size() - 1);
            }
            chain.add(next);
        }
        return chain;
    }

    private static double turn(Pixel a, Pixel b, Pixel c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }
}
