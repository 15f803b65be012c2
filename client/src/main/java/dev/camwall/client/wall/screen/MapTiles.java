package dev.camwall.client.wall.screen;

import dev.camwall.client.command.MapView;
import dev.camwall.client.view.Markers;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.map.MapTarget;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Marker;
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
        List<Marker> markers = Markers.of(
                shared.positions.on(map.floor()),
                shared.roster.statuses(),
                shared.alarms.state().open(),
                selected);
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
}
