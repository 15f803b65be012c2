package dev.camwall.client.view;

import dev.camwall.config.model.Layout;
import dev.camwall.renderer.geometry.Cell;
import dev.camwall.renderer.geometry.Grid;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layout as the operator has left it. */
final class Board {
    final Layout layout;
    final List<Slot> slots;
    /** The tile that hotspots repeat, or a tile on no grid that holds a camera which was put into one. */
    private @Nullable Slot followed;

    Board(Layout layout) {
        this.layout = layout;
        slots = layout.tiles().stream()
                .map(tile -> new Slot(tile.place(), tile.content()))
                .toList();
    }

    @Nullable
    String cameraOf(Slot slot) {
        if (!slot.content().hotspot()) {
            return slot.camera();
        }
        return Stream.concat(Stream.ofNullable(followed), slots.stream())
                .map(Slot::camera)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    void onSelected(Slot slot) {
        followed = slot.camera() != null ? slot : followed;
    }

    void put(Slot slot, Layout.Content content) {
        if (slot.content().hotspot()) {
            followed = new Slot(slot.place, content);
        } else {
            slot.fill(content);
            onSelected(slot);
        }
    }

    /** A camera that is dropped on a hotspot is shown there, and keeps its own tile. */
    void swap(Slot from, Slot to) {
        if (from.content().hotspot() || to.content().hotspot()) {
            onSelected(from.content().hotspot() ? to : from);
            return;
        }
        Layout.Content carried = from.content();
        from.fill(to.content());
        to.fill(carried);
        onSelected(to);
    }

    /** The tile that touches this one on that side, nearest to its top or left edge. At the grid's edge, itself. */
    Slot neighbour(Slot of, int right, int down) {
        Layout.Place from = of.place;
        int column = right > 0 ? from.column() + from.columns() : from.column() + right;
        int row = down > 0 ? from.row() + from.rows() : from.row() + down;
        Layout.Place cell = new Layout.Place(column, row, 1, 1);
        return slots.stream()
                .filter(slot -> slot.place.overlaps(cell))
                .findFirst()
                .orElse(of);
    }

    Rect boundsOf(Slot slot, Size screen) {
        Layout.Place place = slot.place;
        return new Grid(layout.columns(), layout.rows())
                .bounds(new Cell(place.column(), place.row(), place.columns(), place.rows()), screen);
    }

    boolean namesOnly(Set<String> cameras) {
        return Stream.concat(Stream.ofNullable(followed), slots.stream())
                .allMatch(slot -> cameras.containsAll(slot.content().cameras()));
    }
}
