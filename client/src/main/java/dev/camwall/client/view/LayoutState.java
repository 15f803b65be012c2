package dev.camwall.client.view;

import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import dev.camwall.renderer.geometry.Cell;
import dev.camwall.renderer.geometry.Grid;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layout as the operator has left it. */
final class LayoutState {
    final Layout filed;
    /** It has the grid. It is {@link #filed} itself until the operator chooses another grid. */
    final Layout layout;

    final List<Slot> slots;
    private final boolean hasOtherGrid;
    /** What a smaller grid had no room for, which a larger one shows again. */
    private final List<Layout.Content> spare;
    /** The tile that hotspots repeat, or a tile on no grid that holds a camera which was put into one. */
    private @Nullable Slot followed;

    /** The cameras with alarms, the most urgent first. */
    private List<String> alarmed = List.of();

    /** An alarm tile that is replaying keeps its camera, whatever becomes of the alarms. */
    private Map<Slot, String> pinned = Map.of();

    /** The alarmed camera whose floor the map was last sent to. */
    private @Nullable String onMap;

    LayoutState(Layout layout) {
        this(layout, layout, List.of());
    }

    private LayoutState(Layout filed, Layout layout, List<Layout.Content> spare) {
        this.filed = filed;
        this.layout = layout;
        this.spare = spare;
        hasOtherGrid = !layout.places().equals(filed.places());
        slots = layout.tiles().stream()
                .map(tile -> new Slot(tile.place(), tile.content()))
                .toList();
    }

    /** The same tiles in another grid. Empty ones give way first, from the end. */
    LayoutState inGrid(GridShape grid) {
        List<Layout.Content> contents = new ArrayList<>(arranged().contents());
        contents.addAll(spare);
        while (contents.size() > grid.tiles() && contents.contains(Layout.Content.EMPTY)) {
            contents.remove(contents.lastIndexOf(Layout.Content.EMPTY));
        }
        LayoutState next = new LayoutState(
                filed,
                grid.filled(filed.name(), contents),
                List.copyOf(contents.subList(Math.min(contents.size(), grid.tiles()), contents.size())));
        next.followed = followed == null ? null : new Slot(followed.place, followed.arranged());
        return next;
    }

    /** As the file would have it if it were saved now. */
    Layout arranged() {
        if (!isChanged()) {
            return filed;
        }
        return new Layout(
                filed.name(),
                layout.columns(),
                layout.rows(),
                layout.preset(),
                slots.stream()
                        .map(slot -> new Layout.Tile(slot.place, slot.arranged()))
                        .toList());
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

    /** The tile itself, or the one that a hotspot repeats once a camera has been chosen. */
    private Slot sourceOf(Slot slot) {
        return isHotspot(slot) && followed != null ? followed : slot;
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

    /** Every round asks this of every layout. */
    boolean isChanged() {
        if (hasOtherGrid) {
            return true;
        }
        for (int i = 0; i < slots.size(); i++) {
            if (!slots.get(i).arranged().equals(filed.tiles().get(i).content())) {
                return true;
            }
        }
        return false;
    }

    /** In another grid, every tile is one. */
    List<SavedView.Edit> edits() {
        String grid = hasOtherGrid ? GridShape.of(layout).name() : null;
        return IntStream.range(0, slots.size())
                .filter(i -> grid != null || !slots.get(i).content().equals(filedAt(i)))
                .mapToObj(i -> new SavedView.Edit(
                        filed.name(),
                        i,
                        filedAt(i).cameras(),
                        slots.get(i).content().cameras(),
                        slots.get(i).content().every(),
                        filed.contents().indexOf(slots.get(i).content()),
                        grid))
                .toList();
    }

    private Layout.Content filedAt(int slot) {
        return slot >= 0 && slot < filed.tiles().size()
                ? filed.tiles().get(slot).content()
                : Layout.Content.EMPTY;
    }

    private Layout.Content contentOf(SavedView.Edit edit) {
        Layout.Content moved = filedAt(edit.from());
        return moved.cameras().equals(edit.cameras()) && moved.cameras().size() < 2
                ? moved
                : Layout.Content.cycle(edit.cameras(), edit.every());
    }

    /** With these edits of its own, as far as the file still says what it said when they were made. */
    LayoutState redone(List<SavedView.Edit> edits) {
        Optional<GridShape> grid = Optional.ofNullable(edits.get(0).grid()).flatMap(GridShape::named);
        if (grid.isEmpty()) {
            edits.forEach(this::redo);
            return this;
        }
        boolean holds = grid.get().tiles() == edits.size()
                && edits.stream()
                        .allMatch(edit -> filedAt(edit.slot()).cameras().equals(edit.was()));
        return holds
                ? new LayoutState(
                        filed,
                        grid.get()
                                .filled(
                                        filed.name(),
                                        edits.stream().map(this::contentOf).toList()),
                        List.of())
                : this;
    }

    private void redo(SavedView.Edit edit) {
        if (edit.slot() >= 0
                && edit.slot() < slots.size()
                && !isFixed(slots.get(edit.slot()))
                && slots.get(edit.slot()).content().cameras().equals(edit.was())) {
            Slot slot = slots.get(edit.slot());
            Layout.Content content = contentOf(edit);
            if (!isHotspot(slot) && content.role() == Layout.Role.CAMERAS) {
                slot.fill(content);
            }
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

    /** The first map goes to the floor of this alarmed camera, unless a map shows that already. Null is no alarm. */
    void showOnMap(@Nullable String camera, CameraPositions positions) {
        if (Objects.equals(camera, onMap)) {
            return;
        }
        onMap = camera;
        List<Slot> maps = slots.stream().filter(slot -> slot.map() != null).toList();
        maps.forEach(Slot::returnFromAlarm);
        Optional.ofNullable(camera)
                .flatMap(positions::floorOf)
                .filter(floor -> maps.stream().noneMatch(slot -> slot.showsFloor(floor)))
                .ifPresent(floor ->
                        maps.stream().findFirst().ifPresent(slot -> slot.showForAlarm(floor, positions.site())));
    }

    boolean namesOnly(Set<String> cameras, Set<String> floors) {
        return cameras.containsAll(pinned.values())
                && spare.stream()
                        .allMatch(content -> cameras.containsAll(content.cameras())
                                && (content.map() == null
                                        || floors.contains(content.map().floor())))
                && Stream.concat(Stream.ofNullable(followed), slots.stream()).allMatch(slot -> {
                    MapView map = slot.map();
                    return cameras.containsAll(slot.content().cameras())
                            && (map == null || floors.contains(map.floor()))
                            && Stream.ofNullable(slot.arranged().map())
                                    .map(SiteMap.View::floor)
                                    .allMatch(floors::contains);
                });
    }
}
