package dev.camwall.client.view;

import dev.camwall.config.model.Layout;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cameras that were put into a layout's tiles in one go, and what those tiles had before. */
final class Arrangement {
    /** A hotspot has no content of its own, so its camera is kept beside that. */
    private record Held(Layout.Content content, @Nullable String hotspotCamera) {}

    private record Change(Slot slot, Held before, Held after) {}

    private static final Duration TURN = Duration.ofSeconds(10);

    private final LayoutState state;
    private final List<Change> changes = new ArrayList<>();

    /** One camera to each tile, in order. Where there are more cameras than tiles, they take turns. */
    Arrangement(LayoutState state, List<Slot> slots, List<String> cameras) {
        this.state = state;
        slots.forEach(LayoutState::refuseFixed);
        // The last tile first, so that a hotspot is left following the first camera.
        for (int index = Math.min(slots.size(), cameras.size()) - 1; index >= 0; index--) {
            List<String> own = IntStream.iterate(index, at -> at < cameras.size(), at -> at + slots.size())
                    .mapToObj(cameras::get)
                    .toList();
            Slot slot = slots.get(index);
            Held before = heldIn(slot);
            state.put(slot, own.size() == 1 ? Layout.Content.of(own.get(0)) : Layout.Content.cycle(own, TURN));
            changes.add(0, new Change(slot, before, heldIn(slot)));
        }
    }

    private Held heldIn(Slot slot) {
        return new Held(slot.arranged(), LayoutState.isHotspot(slot) ? state.cameraOf(slot) : null);
    }

    /** Whether that is its layout, and its tiles are as it left them. */
    boolean standsIn(LayoutState shown) {
        return shown == state && changes.stream().allMatch(change -> Objects.equals(heldIn(change.slot), change.after));
    }

    void undo() {
        for (Change change : changes) {
            String camera = change.before.hotspotCamera;
            Layout.Content ofHotspot = camera == null ? Layout.Content.EMPTY : Layout.Content.of(camera);
            state.put(change.slot, LayoutState.isHotspot(change.slot) ? ofHotspot : change.before.content);
        }
    }
}
