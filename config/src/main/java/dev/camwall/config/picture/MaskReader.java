package dev.camwall.config.picture;

import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.util.List;
import java.util.Optional;

/** Reads {@code masks}, and other lists of polygons. It refuses what would hide less than the installer believes. */
final class MaskReader {
    private static final int MOST_MASKS = 32;
    private static final int MOST_CORNERS = 64;
    private static final String EXAMPLE = "[[[0.1, 0.1], [0.4, 0.1], [0.4, 0.5]]]";

    private enum Style {
        SOLID,
        PIXELATED
    }

    private MaskReader() {}

    static List<Mask> read(Value value) {
        return entries(value).stream().map(MaskReader::readMask).toList();
    }

    /** Polygons that have no style. */
    static List<List<Point>> readPolygons(Value value) {
        return entries(value).stream().map(MaskReader::readPolygon).toList();
    }

    private static List<Value> entries(Value value) {
        if (value.isAbsent()) {
            throw value.mistake("has no value; expected polygons, such as " + EXAMPLE + ", or [] for none");
        }
        return Scalars.entries(value, MOST_MASKS);
    }

    private static List<Point> readPolygon(Value value) {
        if (!value.isList() || value.items().stream().noneMatch(Value::isList)) {
            throw value.mistake("expected a list of polygons, each a list of points, such as " + EXAMPLE);
        }
        return readCorners(value);
    }

    private static Mask readMask(Value value) {
        if (!value.isSection()) {
            return new Mask(readPolygon(value), false);
        }
        Section keys = value.section("points: [[0.1, 0.1], ...]");
        keys.require(value, "points");
        Mask mask = new Mask(
                keys.read("points", MaskReader::readCorners).orElse(List.of()),
                keys.read("style", style -> Scalars.oneOf(style, Style.values()))
                        .equals(Optional.of(Style.PIXELATED)));
        keys.refuseOtherKeys();
        return mask;
    }

    private static List<Point> readCorners(Value value) {
        List<Point> corners = value.items().stream()
                .limit(MOST_CORNERS + 1)
                .map(Scalars::point)
                .toList();
        if (corners.size() < 3 || corners.size() > MOST_CORNERS) {
            throw value.mistake("a polygon has from 3 to " + MOST_CORNERS + " points");
        }
        if (liesOnALine(corners)) {
            throw value.mistake("these points lie on one line, and would hide nothing");
        }
        return corners;
    }

    private static boolean liesOnALine(List<Point> corners) {
        Point from = corners.get(0);
        return corners.stream()
                .allMatch(one -> corners.stream()
                        .allMatch(other -> Math.abs((one.x() - from.x()) * (other.y() - from.y())
                                        - (one.y() - from.y()) * (other.x() - from.x()))
                                < 1e-9));
    }
}
