package dev.camwall.renderer.geometry;

import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import dev.camwall.renderer.geometry.Orbit.Limits;
import dev.camwall.renderer.geometry.Orbit.Range;
import java.util.List;

/** Where a fisheye's views look at first, and how far they may go. In degrees. */
final class Aims {
    static final double USUAL_FOV = 90;

    private static final Range FLAT_FOV = new Range(5, 120);
    private static final double NARROWEST_STRIP = 20;

    /** A panorama spreads the point straight down over its whole width, so it stops this far from the horizon. */
    private static final double STEEPEST_STRIP = 70;

    private Aims() {}

    static List<Orbit> usual(Lens lens, DewarpKind kind) {
        boolean wall = lens.mount() == Lens.Mount.WALL;
        double half = lens.fov() / 2;
        double fov = Math.min(USUAL_FOV, half);
        // A view of 16:9 then reaches up to the horizon, or to the rim if that comes first.
        double tilt = Math.min(90, half) * 2 / 3;
        return switch (kind) {
            case ROUND -> List.of();
            case VIRTUAL -> List.of(new Orbit(0, wall ? 0 : tilt, fov));
            case PANORAMA -> List.of(wall ? new Orbit(0, 0, lens.fov()) : new Orbit(0, tilt, 360));
            case DOUBLE_PANORAMA ->
                wall
                        ? List.of(new Orbit(0, 0, lens.fov()), new Orbit(0, 0, half))
                        : List.of(new Orbit(0, 70, 180), new Orbit(180, 70, 180));
            case QUAD ->
                wall
                        ? List.of(
                                new Orbit(-fov / 2, 0, fov),
                                new Orbit(fov / 2, 0, fov),
                                new Orbit(-fov / 4, fov * 2 / 5, fov),
                                new Orbit(fov / 4, fov * 2 / 5, fov))
                        : List.of(
                                new Orbit(0, tilt, fov),
                                new Orbit(90, tilt, fov),
                                new Orbit(180, tilt, fov),
                                new Orbit(270, tilt, fov));
        };
    }

    /** The middle of the view stays inside the lens, and never passes over a pole. */
    static Orbit held(Lens lens, DewarpKind kind, Orbit aim) {
        Range tilts = tilts(lens, kind);
        Range fovs = kind.isPanorama() ? stripFovs(lens, kind) : FLAT_FOV;
        if (lens.mount() != Lens.Mount.WALL) {
            return aim.within(new Limits(Range.ROUND, tilts, fovs));
        }
        double most = kind.isPanorama() ? (lens.fov() - fovs.hold(aim.fov())) / 2 : lens.fov() / 2;
        if (lens.fov() < 180) {
            double tilt = Math.toRadians(tilts.hold(aim.tilt()));
            most = Math.min(most, Math.toDegrees(Math.acos(Math.min(1, Math.cos(lens.rimAngle()) / Math.cos(tilt)))));
        }
        Orbit shortestWay = new Orbit(Math.IEEEremainder(aim.pan(), 360), aim.tilt(), aim.fov());
        // Not -most, which for 0 would be written as -0.
        return shortestWay.within(new Limits(new Range(0 - most, most), tilts, fovs));
    }

    /** For a panorama, this is also the band that it can show. */
    static Range tilts(Lens lens, DewarpKind kind) {
        double half = lens.fov() / 2;
        if (lens.mount() == Lens.Mount.WALL) {
            double most = Math.min(half, kind.isPanorama() ? STEEPEST_STRIP : 90);
            return new Range(-most, most);
        }
        return new Range(kind.isPanorama() ? Math.min(90 - STEEPEST_STRIP, half / 2) : 0, half);
    }

    private static Range stripFovs(Lens lens, DewarpKind kind) {
        double most = lens.mount() == Lens.Mount.WALL ? lens.fov() : 360.0 / kind.parts();
        return new Range(Math.min(NARROWEST_STRIP, most), most);
    }

    /** The inverse of {@link Lens.Mount#heading} and {@link Lens.Mount#dip}, which are in radians. */
    static Orbit towards(Lens.Mount mount, double heading, double dip, double fov) {
        double right = Math.toDegrees(heading);
        double down = Math.toDegrees(dip);
        return switch (mount) {
            case CEILING -> new Orbit(Range.ROUND.hold(right), 90 - down, fov);
            case WALL -> new Orbit(right, down, fov);
            case FLOOR -> new Orbit(Range.ROUND.hold(-right), 90 + down, fov);
        };
    }
}
