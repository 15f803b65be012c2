package dev.camwall.client.view;

import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.TileId;
import dev.camwall.config.model.Fisheye;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the panes of a screen of one size. The present view's tiles come first. */
final class Panes {
    private final Size size;
    private final Set<String> alarmed;
    private final List<Pane> all = new ArrayList<>();

    Panes(Size size, Collection<String> alarmed) {
        this.size = size;
        this.alarmed = new HashSet<>(alarmed);
    }

    List<Pane> all() {
        return all;
    }

    void addTiles(Selection of) {
        for (Slot slot : of.slots()) {
            boolean enlarged = of.isEnlarged() && of.isSelected(slot);
            all.add(new Pane(
                    all.size(),
                    of.state().cameraOf(slot),
                    enlarged || !of.isEnlarged() ? Presence.SHOWN : Presence.READY,
                    enlarged ? Rect.of(size) : of.state().boundsOf(slot, size),
                    of.state().closeupOf(slot).zoom(),
                    of.state().viewOf(slot),
                    slot.map(),
                    traitsOf(of, slot, enlarged)));
        }
    }

    /** The tiles of a view that lies under an alarm's. */
    void addWaiting(Selection of) {
        Panes waiting = new Panes(size, alarmed);
        waiting.addTiles(of);
        waiting.all.forEach(pane -> all.add(new Pane(
                TileId.NONE, pane.camera(), Presence.READY, pane.bounds(), pane.zoom(), pane.view(), null, Set.of())));
    }

    void addNextOfCycles(LayoutState state) {
        state.slots.stream()
                .filter(Slot::cycles)
                .forEach(slot -> add(slot.nextCamera(), null, slot.presenceOfNext(), state.boundsOf(slot, size)));
    }

    void addNextOfActivityTiles(LayoutState state) {
        for (Slot slot : state.slots) {
            if (slot.activity != null && slot.activity.next != null) {
                add(slot.activity.next, null, Presence.READY, state.boundsOf(slot, size));
            }
        }
    }

    /** A camera that is here already takes its picture along, and needs no second place. */
    void addComing(LayoutState state, Presence presence) {
        Map<String, Integer> spare = new HashMap<>();
        all.stream()
                .filter(pane -> pane.slot() != TileId.NONE)
                .map(Pane::camera)
                .filter(Objects::nonNull)
                .forEach(camera -> spare.merge(camera, 1, Integer::sum));
        for (Slot slot : state.slots) {
            String camera = state.cameraOf(slot);
            if (camera != null && spare.merge(camera, -1, Integer::sum) < 0) {
                add(camera, state.viewOf(slot), presence, state.boundsOf(slot, size));
            }
        }
    }

    private void add(String camera, Fisheye.@Nullable View view, Presence presence, Rect bounds) {
        all.add(new Pane(TileId.NONE, camera, presence, bounds, Zoom.NONE, view, null, Set.of()));
    }

    private Set<Pane.Trait> traitsOf(Selection of, Slot slot, boolean enlarged) {
        Set<Pane.Trait> traits = EnumSet.noneOf(Pane.Trait.class);
        if (of.isSelected(slot)) {
            traits.add(Pane.Trait.SELECTED);
        }
        if (of.isSelected(slot) && of.steeredCamera() != null) {
            traits.add(Pane.Trait.STEERED);
        }
        if (enlarged) {
            traits.add(Pane.Trait.ENLARGED);
        }
        if (of.isReplaying(slot)) {
            traits.add(Pane.Trait.REPLAYING);
        }
        if (LayoutState.isForAlarms(slot)) {
            traits.add(Pane.Trait.FOR_ALARMS);
        }
        if (slot.activity != null) {
            traits.add(Pane.Trait.FOR_ACTIVITY);
        }
        if (alarmed.contains(Objects.requireNonNullElse(of.state().cameraOf(slot), ""))) {
            traits.add(Pane.Trait.ALARMED);
        }
        if (LayoutState.isHotspot(slot)) {
            traits.add(Pane.Trait.HOTSPOT);
        }
        return traits;
    }
}
