package dev.camwall.renderer.map;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.site.Ground;
import dev.camwall.renderer.site.content.Bounds;
import java.util.List;
import java.util.Optional;

/**
 * A site map's place in a scene, beside the other tiles. A target is in each scene at most once.
 *
 * @param ground borrowed; its owner may close it at any time
 * @param editing shows the markers' direction handles
 * @param pulse from 0 to 1, the phase of the ring that spreads from an alarmed marker
 */
public record MapTile(
        MapTarget target,
        Rect bounds,
        Ground ground,
        Viewpoint viewpoint,
        List<Marker> markers,
        boolean editing,
        double pulse) {
    public MapTile {
        markers = List.copyOf(markers);
    }

    public MapTile withMarkers(List<Marker> others) {
        return new MapTile(target, bounds, ground, viewpoint, others, editing, pulse);
    }

    public MapTile withPulse(double other) {
        return new MapTile(target, bounds, ground, viewpoint, markers, editing, other);
    }

    /** The box round the model and the markers, which the viewpoint frames. Empty until the ground is ready. */
    public Optional<Bounds> site() {
        return ground.state() instanceof Ground.Ready ready
                ? Optional.of(around(ready.model().bounds()))
                : Optional.empty();
    }

    /** The box round a model of these bounds and the markers. */
    public Bounds around(Bounds model) {
        Bounds site = model;
        for (Marker marker : markers) {
            SitePoint at = marker.position();
            site = new Bounds(
                    Math.min(site.minX(), (float) at.x()),
                    Math.min(site.minY(), (float) at.y()),
                    Math.min(site.minZ(), (float) at.z()),
                    Math.max(site.maxX(), (float) at.x()),
                    Math.max(site.maxY(), (float) at.y()),
                    Math.max(site.maxZ(), (float) at.z()));
        }
        return site;
    }
}
