package dev.camwall.client.view;

import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import dev.camwall.renderer.geometry.Cell;
import dev.camwall.renderer.geometry.Grid;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layout as the operator has left it. */
final class LayoutState {
    final Layout layout;
    final List<Slot> slots;
    /** The tile that hotspots repeat, or a tile on no grid that holds a camera which was put into one. */
    private @Nullable Slot followed;

    /** The cameras with alarms, the most urgent first. */
    private List<String> alarmed = List.of();

    /** An alarm tile that is replaying keeps its camera, whatever becomes of the alarms. */
    private Map<Slot, String> pinned = Map.of();

    LayoutState(Layout layout) {
        this.layout = layout;
        slots = layout.tiles().stream()
                .map(tile -> new Slot(tile.place(), tile.content()))
                .toList();
    }

    @Nullable
    String cameraOf(Slot slot) {
        if (slot.content().role() == Layout.Role.ALARM) {
            return pinned.containsKey(slot)
                    ? pinned.get(slot)
                    : alarmed.stream()
                            .filter(camera -> !pinned.containsValue(camera))
                            .skip(slots.stream()
                                    .takeWhile(each -> each != slot)
                                    .filter(each -> isForAlarms(each) && !pinned.containsKey(each))
                                    .count())
                            .findFirst()
                            .orElse(null);
        }
        return slot.activity != null ? slot.activity.camera : sourceOf(slot).camera();
    }

    /** The tile itself, or the one that a hotspot repeats. */
    private Slot sourceOf(Slot slot) {
        return !isHotspot(slot)
                ? slot
                : Stream.concat(Stream.ofNullable(followed), slots.stream())
                        .filter(each -> each.camera() != null)
                        .findFirst()
                        .orElse(slot);
    }

    Closeup closeupOf(Slot slot) {
        return slot.closeupOn(cameraOf(slot));
    }

    /** A hotspot has the view of the tile that it repeats, until it is turned itself. */
    Fisheye.@Nullable View viewOf(Slot slot) {
        Fisheye.View own = closeupOf(slot).view();
        Slot source = sourceOf(slot);
        return own != null ? own : source == slot ? slot.content().view() : viewOf(source);
    }

    Optional<Slot> hotspot() {
        return slots.stream().filter(LayoutState::isHotspot).findFirst();
    }

    private static boolean isFixed(Slot slot) {
        return isForAlarms(slot) || slot.activity != null || slot.map() != null;
    }

    static void refuseFixed(Slot slot) {
        if (isFixed(slot)) {
            throw Refusal.impossible(
                    slot.activity != null
                            ? "an activity tile chooses its own camera"
                            : "an alarm tile or a map stays what it is");
        }
    }

    static boolean isHotspot(Slot slot) {
        return slot.content().role() == Layout.Role.HOTSPOT;
    }

    static boolean isForAlarms(Slot slot) {
        return slot.content().role() == Layout.Role.ALARM;
    }

    Stream<ActivityTile> activityTiles() {
        return slots.stream().flatMap(slot -> Stream.ofNullable(slot.activity));
    }

    void pin(Map<Slot, String> alarmTiles) {
        pinned = alarmTiles;
    }

    void setAlarmed(List<String> cameras) {
        alarmed = cameras;
    }

    boolean showsAlarm() {
        return !alarmed.isEmpty() && slots.stream().anyMatch(LayoutState::isForAlarms);
    }

    boolean isChanged() {
        return !edits().isEmpty();
    }

    List<SavedView.Edit> edits() {
        return IntStream.range(0, slots.size())
                .filter(i ->
                        !slots.get(i).content().equals(layout.tiles().get(i).content()))
                .mapToObj(i -> new SavedView.Edit(
                        layout.name(),
                        i,
                        layout.tiles().get(i).content().cameras(),
                        slots.get(i).content().cameras(),
                        slots.get(i).content().every(),
                        filedContents().indexOf(slots.get(i).content())))
                .toList();
    }

    private List<Layout.Content> filedContents() {
        return layout.tiles().stream().map(Layout.Tile::content).toList();
    }

    void redo(SavedView.Edit edit) {
        if (edit.slot() >= 0
                && edit.slot() < slots.size()
                && !isFixed(slots.get(edit.slot()))
                && slots.get(edit.slot()).content().cameras().equals(edit.was())) {
            Layout.Content plain = Layout.Content.cycle(edit.cameras(), edit.every());
            Layout.Content moved = edit.from() >= 0 && edit.from() < slots.size()
                    ? filedContents().get(edit.from())
                    : plain;
            put(slots.get(edit.slot()), moved.view() != null && moved.cameras().equals(edit.cameras()) ? moved : plain);
        }
    }

    void onSelected(Slot slot) {
        if (slot.camera() != null && slot != followed) {
            follow(slot);
        }
    }

    private void follow(Slot slot) {
        followed = slot;
        slots.stream()
                .filter(each -> isHotspot(each) && closeupOf(each).view() != null)
                .forEach(hotspot -> hotspot.setCloseup(Closeup.NONE));
    }

    void put(Slot slot, Layout.Content content) {
        refuseFixed(slot);
        if (isHotspot(slot)) {
            follow(new Slot(slot.place, content));
        } else {
            slot.fill(content);
            onSelected(slot);
        }
    }

    /** A camera that is dropped on a hotspot is shown there, and keeps its own tile. */
    void swap(Slot from, Slot to) {
        refuseFixed(from);
        refuseFixed(to);
        if (isHotspot(from) || isHotspot(to)) {
            onSelected(isHotspot(from) ? to : from);
            return;
        }
        from.swapWith(to);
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

    boolean namesOnly(Set<String> cameras, Set<String> floors) {
        return cameras.containsAll(pinned.values())
                && Stream.concat(Stream.ofNullable(followed), slots.stream()).allMatch(slot -> {
                    MapView map = slot.map();
                    return cameras.containsAll(slot.content().cameras())
                            && (map == null || floors.contains(map.floor()));
                });
    }
}
