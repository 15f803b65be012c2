package dev.camwall.renderer.map.draw;

import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.overlay.Theme;
import java.util.ArrayList;
import java.util.List;

/** Sketches what lies between the model and the markers: fields of view, stalks, and in an elevation the floor. */
record ConeArtist(Sketch sketch, Projector projector, float scale) {
    private static final double DEGREES_PER_WEDGE = 6;

    /** A picture's height to its width. */
    private static final double UPRIGHT_SHARE = 9.0 / 16;

    static Sketch draw(List<Pin> pins, Projector projector, float scale) {
        ConeArtist artist = new ConeArtist(new Sketch(), projector, scale);
        if (projector.view().isElevation()) {
            artist.floor();
        }
        pins.forEach(artist::cone);
        if (projector.view() != ViewAngle.TOP) {
            pins.forEach(artist::stalk);
        }
        return artist.sketch;
    }

    /** From here, a plan has no thickness. */
    private void floor() {
        Rect area = projector.area();
        double y = projector
                .pixel(new SitePoint(0, 0, projector.floor()))
                .orElseThrow()
                .y();
        int argb = Sketch.withOpacity(Theme.QUIET_TEXT, 0.45);
        sketch.line(new Point(area.x(), y), new Point(area.right(), y), scale, argb);
    }

    private void stalk(Pin pin) {
        SitePoint position = pin.marker().position();
        Point foot = projector.endOfLine(position, position.atHeight(projector.floor()));
        sketch.stroke(pin.at(), foot, 3 * scale, Sketch.withOpacity(Theme.BACKGROUND, 0.45));
        sketch.disc(foot, 3 * scale, Sketch.withOpacity(Theme.BACKGROUND, 0.6));
        sketch.line(pin.at(), foot, 1.2 * scale, Sketch.withOpacity(Theme.TEXT, 0.85));
        sketch.disc(foot, 2 * scale, Theme.TEXT);
    }

    private void cone(Pin pin) {
        Marker marker = pin.marker();
        boolean elevation = projector.view().isElevation();
        List<Point> rim = elevation
                ? silhouette(pin)
                : arc(marker, marker.range(), marker.tip(projector.floor()).z());
        // What a camera would see, if it gave a picture, is only hinted at.
        double strength = pin.urgency() > 0 ? 1.6 : marker.state() == Marker.State.LIVE ? 1 : 0.55;
        // In an elevation, the cones of a whole row of cameras lie on one another.
        double fill = strength * (elevation || marker.seesAllRound() ? 0.6 : 1);
        int near = Sketch.withOpacity(pin.coneColor(), 0.36 * fill);
        int far = Sketch.withOpacity(pin.coneColor(), 0.09 * fill);
        int edge = Sketch.withOpacity(pin.coneColor(), 0.55 * strength);
        for (int i = 1; i < rim.size(); i++) {
            sketch.wedge(pin.at(), rim.get(i - 1), rim.get(i), near, far);
        }
        List<Point> outline = new ArrayList<>(rim);
        if (!elevation && !marker.seesAllRound()) {
            outline.addAll(List.of(pin.at(), rim.get(0)));
        }
        edge(outline, edge);
        pin.knob().ifPresent(knob -> edge(List.of(pin.at(), knob), edge));
    }

    /** Over a shadow, which shows it on a light plan. */
    private void edge(List<Point> path, int argb) {
        for (int i = 1; i < path.size(); i++) {
            sketch.line(path.get(i - 1), path.get(i), 1.6 * scale, Sketch.withOpacity(Theme.BACKGROUND, 0.22));
            sketch.line(path.get(i - 1), path.get(i), 1.2 * scale, argb);
        }
    }

    /** Across the field of view, this far away on the plan and at this height. */
    private List<Point> arc(Marker marker, double metres, double height) {
        double sweep = marker.seesAllRound() ? 360 : marker.fov();
        int wedges = (int) Math.max(1, Math.ceil(sweep / DEGREES_PER_WEDGE));
        List<Point> arc = new ArrayList<>();
        for (int i = 0; i <= wedges; i++) {
            SitePoint end = marker.toward(marker.heading() + sweep * i / wedges - sweep / 2, metres);
            arc.add(projector.endOfLine(marker.position(), end.atHeight(height)));
        }
        return arc;
    }

    /** The outline of the cone, from its highest rays to its lowest, which end on the floor. */
    private List<Point> silhouette(Pin pin) {
        Marker marker = pin.marker();
        double z = marker.position().z();
        double height = Math.max(0, z - projector.floor());
        List<Point> points = new ArrayList<>(List.of(pin.at()));
        points.addAll(arc(marker, marker.range(), marker.tip(projector.floor()).z()));
        if (!marker.seesAllRound()) {
            for (int side = -1; side <= 1; side += 2) {
                double degrees = marker.tilt() + side * marker.fov() * UPRIGHT_SHARE / 2;
                double slope = Math.tan(Math.toRadians(Math.max(-30, Math.min(89, degrees))));
                // Only the lowest rays stop short where they land, so that the cone is as long as on the plan.
                double metres = side > 0 && slope > 0 ? Math.min(marker.range(), height / slope) : marker.range();
                points.addAll(arc(marker, metres, z - Math.min(height, metres * slope)));
            }
        }
        return Hull.around(points);
    }
}
