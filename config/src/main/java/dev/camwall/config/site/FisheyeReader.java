package dev.camwall.config.site;

import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.List;
import java.util.Optional;

/** Reads a camera's {@code fisheye}, and the {@code view} of it that a tile has. */
public final class FisheyeReader {
    private static final double WIDEST_LENS = 250;
    private static final String LENS_FOV = ", in degrees across the circle; a camera sold as 360° has about 180";
    private static final String VIEWS =
            "expected round, virtual, panorama, double_panorama, quad, or angles such as {pan: 90, tilt: 45, fov: 60}";

    private FisheyeReader() {}

    /** Empty for {@code false}, with which a camera leaves the lens of {@code defaults}. */
    public static Optional<Fisheye> read(Value value) {
        if (!value.isSection()
                && !value.isList()
                && !value.isAbsent()
                && value.word().matches("false|no|off")) {
            return Optional.empty();
        }
        Section keys = value.section("mount: ceiling, fov: 180");
        Fisheye.Mount mount = keys.read("mount", word -> Scalars.oneOf(word, Fisheye.Mount.values()))
                .orElse(Fisheye.Mount.CEILING);
        double fov = keys.read("fov", degrees -> Scalars.number(degrees, 90, WIDEST_LENS, LENS_FOV))
                .orElse(180.0);
        Fisheye lens = new Fisheye(
                mount,
                keys.read("projection", word -> Scalars.oneOf(word, Fisheye.Projection.values()))
                        .orElse(Fisheye.Projection.EQUIDISTANT),
                keys.read("center", Scalars::point).orElse(new PictureConfig.Point(0.5, 0.5)),
                keys.read("radius", share -> Scalars.number(share, 0.1, 2, ", in fractions of the picture's height"))
                        .orElse(0.5),
                fov,
                keys.read("view", view -> readView(view, mount, fov)).orElse(Fisheye.View.of(Fisheye.Kind.ROUND)));
        keys.refuseOtherKeys();
        return Optional.of(lens);
    }

    public static Fisheye.View readView(Value value, Fisheye lens) {
        return readView(value, lens.mount(), lens.fov());
    }

    private static Fisheye.View readView(Value value, Fisheye.Mount mount, double lensFov) {
        if (value.isList() || value.isAbsent()) {
            throw value.mistake(VIEWS);
        }
        if (!value.isSection()) {
            return Fisheye.View.of(Scalars.oneOf(value, Fisheye.Kind.values()));
        }
        Section keys = value.section("pan: 90");
        for (Fisheye.Kind kind : List.of(Fisheye.Kind.PANORAMA, Fisheye.Kind.DOUBLE_PANORAMA, Fisheye.Kind.QUAD)) {
            Optional<Value> aims = keys.get(Scalars.wordOf(kind));
            if (aims.isPresent()) {
                keys.refuseOtherKeys();
                return new Fisheye.View(kind, readAims(aims.get(), kind, mount, lensFov));
            }
        }
        return new Fisheye.View(Fisheye.Kind.VIRTUAL, List.of(readAim(keys, Fisheye.Kind.VIRTUAL, mount, lensFov)));
    }

    private static List<Fisheye.Aim> readAims(Value value, Fisheye.Kind kind, Fisheye.Mount mount, double lensFov) {
        int parts = kind == Fisheye.Kind.QUAD ? 4 : kind == Fisheye.Kind.DOUBLE_PANORAMA ? 2 : 1;
        return Scalars.entries(value, parts).stream()
                .map(aim -> readAim(aim.section("pan: 90"), kind, mount, lensFov))
                .toList();
    }

    /** The limits are those at which a drag stops, as they are rounded when a view is copied. */
    private static Fisheye.Aim readAim(Section keys, Fisheye.Kind kind, Fisheye.Mount mount, double lensFov) {
        double edge = upToATenth(lensFov / 2);
        boolean onWall = mount == Fisheye.Mount.WALL;
        boolean flat = kind == Fisheye.Kind.VIRTUAL || kind == Fisheye.Kind.QUAD;
        double mostPan = onWall ? edge : 360;
        double mostTilt = onWall ? Math.min(edge, flat ? 90 : 70) : edge;
        double leastTilt = onWall ? -mostTilt : flat ? 0 : 20;
        double mostFov = flat ? 120 : onWall ? upToATenth(lensFov) : kind == Fisheye.Kind.PANORAMA ? 360 : 180;
        Fisheye.Aim aim = new Fisheye.Aim(
                keys.read("pan", pan -> Scalars.number(pan, -mostPan, mostPan)).orElse(null),
                keys.read("tilt", tilt -> Scalars.number(tilt, leastTilt, mostTilt))
                        .orElse(null),
                keys.read("fov", fov -> Scalars.number(fov, flat ? 5 : 20, mostFov))
                        .orElse(null));
        keys.refuseOtherKeys();
        return aim;
    }

    private static double upToATenth(double degrees) {
        return Math.ceil(degrees * 10) / 10;
    }
}
