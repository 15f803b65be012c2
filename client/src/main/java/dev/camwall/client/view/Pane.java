package dev.camwall.client.view;

import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.MapView;
import dev.camwall.config.model.Fisheye;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Zoom;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place that a screen has for a camera, now or soon.
 *
 * @param slot {@link TileId#NONE} unless it is a tile of the present view
 * @param camera null for an empty tile or a map
 * @param view of a fisheye camera; null for the camera's own
 */
public record Pane(
        int slot,
        @Nullable String camera,
        Presence presence,
        Rect bounds,
        Zoom zoom,
        Fisheye.@Nullable View view,
        @Nullable MapView map,
        Set<Trait> traits) {

    /** What sets a tile apart. */
    public enum Trait {
        SELECTED,
        ENLARGED,
        REPLAYING,
        STEERED,
        HOTSPOT,
        FOR_ALARMS,
        FOR_ACTIVITY,
        ALARMED
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public Pane movedBy(int right, int down) {
        Rect moved = new Rect(bounds.x() + right, bounds.y() + down, bounds.width(), bounds.height());
        return new Pane(slot, camera, presence, moved, zoom, view, map, traits);
    }

    public boolean isShown() {
        return presence == Presence.SHOWN;
    }

    /** Whether the operator is looking at it closely. */
    public boolean isUrgent() {
        return isShown() && (is(Trait.ENLARGED) || is(Trait.FOR_ALARMS) || is(Trait.FOR_ACTIVITY) || zoom.isOn());
    }
}
