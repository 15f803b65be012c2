package dev.camwall.client.wall;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.command.MapView;
import dev.camwall.client.ui.ActivityMarks;
import dev.camwall.client.view.Pane;
import dev.camwall.config.model.SiteMap;
import dev.camwall.renderer.map.MapTarget;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.screen.SceneOutput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes one screen's map tiles. Wall thread. */
final class MapTiles {
    private static final long PULSE_NANOS = 1_200_000_000;

    private final SceneOutput screen;
    private final SharedState shared;
    private final Map<Integer, MapTarget> targetOfSlot = new HashMap<>();

    MapTiles(SceneOutput screen, SharedState shared) {
        this.screen = screen;
        this.shared = shared;
    }

    /** Null unless the pane is a map. */
    @Nullable
    MapTile tileOf(Pane pane, @Nullable String selected, long nowNanos) {
        MapView map = pane.map();
        if (map == null) {
            return null;
        }
        List<Marker> markers = shared.positions.on(map.floor()).stream()
                .map(post -> markerOf(post, selected, nowNanos))
                .toList();
        // With no alarm the tile must stay equal to itself, or it would be drawn again.
        long phase = markers.stream().anyMatch(Marker::alarmed) ? Math.floorMod(nowNanos, PULSE_NANOS) : 0;
        return new MapTile(
                targetOfSlot.computeIfAbsent(pane.slot(), slot -> screen.newMapTarget()),
                pane.bounds(),
                shared.floors.groundOf(map.floor()),
                map.viewpoint(),
                markers,
                map.editing(),
                (double) phase / PULSE_NANOS);
    }

    private Marker markerOf(SiteMap.Post post, @Nullable String selected, long nowNanos) {
        CameraStatus camera = shared.roster.camera(post.camera()).status();
        boolean suspect = camera.countsAsDown() || camera.attention().tampered() != null;
        Marker.State state = switch (suspect && !camera.state().isDown() ? State.STALE : camera.state()) {
            case LIVE -> Marker.State.LIVE;
            case CONNECTING -> Marker.State.CONNECTING;
            case STALE -> Marker.State.STALE;
            case OFFLINE, UNAUTHORIZED -> Marker.State.DOWN;
            case IDLE -> Marker.State.IDLE;
        };
        return new Marker(
                post.camera(),
                new SitePoint(post.x(), post.y(), post.z()),
                post.heading(),
                post.tilt(),
                post.fov(),
                post.range(),
                state,
                !shared.alarms.of(post.camera()).isEmpty(),
                post.camera().equals(selected),
                ActivityMarks.strength(camera, nowNanos));
    }
}
