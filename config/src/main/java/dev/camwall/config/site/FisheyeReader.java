package dev.camwall.config.site;

import dev.camwall.config.model.Fisheye;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.base.Named;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Point;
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
        Lens.Mount mount = keys.read("mount", word -> Scalars.oneOf(word, Lens.Mount.values()))
                .orElse(Lens.Mount.CEILING);
        double fov = keys.read("fov", degrees -> Scalars.number(degrees, 90, WIDEST_LENS, LENS_FOV))
                .orElse(180.0);
        Lens.Curve curve = keys.read("projection", word -> Scalars.oneOf(word, Lens.Curve.values()))
                .orElse(Lens.Curve.EQUIDISTANT);
        Point centre = keys.read("center", Scalars::point).orElse(new Point(0.5, 0.5));
        double radius = keys.read(
                        "radius", share -> Scalars.number(share, 0.1, 2, ", in fractions of the picture's height"))
                .orElse(0.5);
        Lens lens = new Lens(mount, curve, centre.x(), centre.y(), radius, fov);
        Fisheye.View view = keys.read("view", given -> readView(given, lens)).orElse(Fisheye.View.of(DewarpKind.ROUND));
        keys.refuseOtherKeys();
        return Optional.of(new Fisheye(lens, view));
    }

    public static Fisheye.View readView(Value value, Lens lens) {
        if (value.isList() || value.isAbsent()) {
            throw value.mistake(VIEWS);
        }
        if (!value.isSection()) {
            return Fisheye.View.of(Scalars.oneOf(value, DewarpKind.values()));
        }
        Section keys = value.section("pan: 90");
        for (DewarpKind kind : List.of(DewarpKind.PANORAMA, DewarpKind.DOUBLE_PANORAMA, DewarpKind.QUAD)) {
            Optional<Value> aims = keys.get(Named.idOf(kind));
            if (aims.isPresent()) {
                keys.refuseOtherKeys();
                return new Fisheye.View(kind, readAims(aims.get(), kind, lens));
            }
        }
        return new Fisheye.View(DewarpKind.VIRTUAL, List.of(readAim(keys, DewarpKind.VIRTUAL, lens)));
    }

    private static List<Fisheye.Aim> readAims(Value value, DewarpKind kind, Lens lens) {
        return Scalars.entries(value, kind.parts()).stream()
                .map(aim -> readAim(aim.section("pan: 90"), kind, lens))
                .toList();
    }

    /** The limits are those at which a drag stops, as they are rounded when a view is copied. */
    private static Fisheye.Aim readAim(Section keys, DewarpKind kind, Lens lens) {
        double edge = upToATenth(lens.fov() / 2);
        boolean onWall = lens.mount() == Lens.Mount.WALL;
        boolean flat = !kind.isPanorama();
        double mostPan = onWall ? edge : 360;
        double mostTilt = onWall ? Math.min(edge, flat ? 90 : 70) : edge;
        double leastTilt = onWall ? -mostTilt : flat ? 0 : 20;
        double mostFov = flat ? 120 : onWall ? upToATenth(lens.fov()) : kind == DewarpKind.PANORAMA ? 360 : 180;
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
