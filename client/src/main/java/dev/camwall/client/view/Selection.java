package dev.camwall.client.view;

import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.TileId;
import dev.camwall.config.model.Layout;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the operator has picked out of one layout. It ends with the layout's turn on the screen. */
final class Selection {
    /** A tile's own choice of past or live, which holds while it has that camera. */
    private record Choice(String camera, boolean past) {}

    private final LayoutState state;
    private final PastCameras past;
    private final Map<Slot, Choice> choices = new HashMap<>();
    private @Nullable Slot selected;
    private boolean enlarged;
    private @Nullable Slot steered;
    private @Nullable String steeredCamera;

    Selection(LayoutState state, PastCameras past) {
        this.state = state;
        this.past = past;
        state.slots.forEach(Slot::rest);
        state.pin(Map.of());
    }

    LayoutState state() {
        return state;
    }

    /** The layout's tiles, and after them a camera that was called up over the whole screen. */
    List<Slot> slots() {
        return selected == null || state.slots.contains(selected)
                ? state.slots
                : Stream.concat(state.slots.stream(), Stream.of(selected)).toList();
    }

    @Nullable
    String selectedCamera() {
        return selected == null ? null : state.cameraOf(selected);
    }

    int selectedSlot() {
        return selected == null ? TileId.NONE : slots().indexOf(selected);
    }

    boolean isSelected(Slot slot) {
        return slot == selected;
    }

    boolean isEnlarged() {
        return enlarged;
    }

    /**
     * An alarm tile is for what happens now, so it goes into the past only by its own choice. An activity tile
     * also goes with the whole screen, but not because it comes upon a camera that another tile is replaying.
     */
    boolean isReplaying(Slot slot) {
        String camera = state.cameraOf(slot);
        Choice own = choices.get(slot);
        if (own != null && own.camera.equals(camera)) {
            return own.past;
        }
        boolean followsCamera = slot.activity != null ? own == null && past.isAll() : !LayoutState.isForAlarms(slot);
        return camera != null && followsCamera && past.has(camera);
    }

    /** Only a selected tile that is not replaying is steered, and only until another camera comes into it. */
    @Nullable
    String steeredCamera() {
        return steered != null
                        && steered == selected
                        && !isReplaying(steered)
                        && Objects.equals(state.cameraOf(steered), steeredCamera)
                ? steeredCamera
                : null;
    }

    void endSteering() {
        steered = null;
    }

    /** Whether the tile must keep its camera. */
    boolean isStudied(Slot slot) {
        MapView map = slot.map();
        return (enlarged && slot == selected)
                || isReplaying(slot)
                || slot == steered
                || state.closeupOf(slot).isClose()
                || (map != null && map.editing());
    }

    boolean isStudying() {
        return slots().stream().anyMatch(this::isStudied);
    }

    /** Lets go of whatever has lost its camera. Call after each change. */
    void settle() {
        enlarged &= selected != null && isFilled(selected);
        if (!enlarged && selected != null && !state.slots.contains(selected)) {
            selected = null;
        }
        choices.keySet().retainAll(slots());
        Map<Slot, String> pins = new HashMap<>();
        choices.forEach((slot, own) -> {
            if (own.past && LayoutState.isForAlarms(slot)) {
                pins.put(slot, own.camera);
            }
        });
        state.pin(pins);
        if (steeredCamera() == null) {
            endSteering();
        }
    }

    void enlarge(int slot, boolean on) {
        if (on && !isFilled(slotAt(slot))) {
            throw Refusal.impossible("an empty tile cannot be enlarged");
        }
        select(slot);
        enlarged = on;
    }

    /** Of the selected tile. The camera's other tiles stay as they are. */
    void setReplaying(boolean on) {
        String camera = selectedCamera();
        if (camera != null) {
            List<Slot> tiles = tilesOf(camera);
            tiles.forEach(slot -> choices.put(slot, new Choice(camera, slot == selected ? on : isReplaying(slot))));
            past.set(camera, tiles.stream().anyMatch(this::isReplaying));
        }
    }

    /** Takes an alarm or activity tile into the past for each of these cameras that has no other tile there. */
    void replayAlarmTiles(Collection<String> cameras) {
        for (String camera : cameras) {
            List<Slot> tiles = tilesOf(camera).stream().filter(this::isInSight).toList();
            if (tiles.stream().noneMatch(this::isReplaying)) {
                tiles.forEach(slot -> choices.put(slot, new Choice(camera, true)));
            }
        }
    }

    void forgetChoices(Predicate<String> ofCamera) {
        choices.values().removeIf(own -> ofCamera.test(own.camera));
        settle();
    }

    private List<Slot> tilesOf(String camera) {
        return slots().stream()
                .filter(slot -> camera.equals(state.cameraOf(slot)))
                .toList();
    }

    boolean isInSight(Slot slot) {
        return !enlarged || slot == selected;
    }

    List<String> camerasInSight() {
        return slots().stream()
                .filter(this::isInSight)
                .flatMap(slot -> Stream.ofNullable(state.cameraOf(slot)))
                .toList();
    }

    void setSteering(boolean on) {
        steered = on ? selected : null;
        steeredCamera = selectedCamera();
    }

    void shrink() {
        enlarged = false;
        endSteering();
    }

    void back() {
        shrink();
        state.slots.forEach(Slot::rest);
    }

    void changeCloseup(int number, UnaryOperator<Closeup> change) {
        Slot slot = slotAt(number);
        if (state.cameraOf(slot) == null) {
            throw Refusal.impossible("that tile has no camera");
        }
        slot.setCloseup(change.apply(state.closeupOf(slot)));
    }

    void setMap(int slot, MapView map) {
        slotAt(slot).setMap(map);
    }

    private Slot slotAt(int number) {
        return slotAt(number, slots());
    }

    private static Slot slotAt(int number, List<Slot> among) {
        if (number < 0 || number >= among.size()) {
            throw Refusal.unnumbered("tiles", among.size());
        }
        return among.get(number);
    }

    void select(int number) {
        if (number == TileId.NONE) {
            selected = null;
        } else {
            select(slotAt(number));
        }
    }

    private void select(Slot slot) {
        selected = slot;
        if (state.slots.contains(slot)) {
            state.onSelected(slot);
        }
    }

    void moveSelection(int right, int down, boolean carrying) {
        Slot from = selected;
        if (from == null || !state.slots.contains(from)) {
            select(state.slots.get(0));
            return;
        }
        Slot to = state.neighbour(from, right, down);
        if (carrying) {
            swap(from, to);
        } else if (!enlarged || isFilled(to)) {
            select(to);
        }
    }

    void swap(int slot, int other) {
        swap(slotAt(slot), slotAt(other));
    }

    private void swap(Slot from, Slot to) {
        if (enlarged) {
            throw Refusal.impossible("an enlarged tile cannot be moved");
        }
        if (from != to) {
            state.swap(from, to);
            selected = to;
        }
    }

    private boolean isFilled(Slot slot) {
        return state.cameraOf(slot) != null || slot.map() != null;
    }

    void fill(int slot, @Nullable String camera) {
        state.put(slotAt(slot, state.slots), contentOf(camera));
    }

    /** It selects the first of the tiles. */
    Arrangement arrange(List<Integer> numbers, List<String> cameras) {
        if (numbers.isEmpty() || cameras.isEmpty()) {
            throw Refusal.malformed("name at least one tile and one camera");
        }
        List<Slot> slots = numbers.stream()
                .distinct()
                .map(number -> slotAt(number, state.slots))
                .toList();
        Arrangement arrangement = new Arrangement(state, slots, cameras);
        shrink();
        selected = slots.get(0);
        return arrangement;
    }

    private static Layout.Content contentOf(@Nullable String camera) {
        return camera == null ? Layout.Content.EMPTY : Layout.Content.of(camera);
    }

    void empty(int number) {
        Slot slot = number == TileId.NONE ? null : slotAt(number);
        if (slot != null && state.slots.contains(slot)) {
            state.put(slot, Layout.Content.EMPTY);
        } else {
            selected = null;
        }
    }

    /** The hotspot is selected, so that the next key means this camera. */
    void callUp(String camera) {
        state.hotspot()
                .ifPresentOrElse(
                        hotspot -> {
                            state.put(hotspot, Layout.Content.of(camera));
                            selected = hotspot;
                            enlarged = false;
                        },
                        () -> showCamera(camera));
    }

    private void fillScreen(Layout.Content content) {
        selected = new Slot(new Layout.Place(0, 0, state.layout.columns(), state.layout.rows()), content);
        enlarged = true;
    }

    void showCamera(String camera) {
        selected = state.slots.stream()
                .filter(slot -> slot.content().cameras().equals(List.of(camera)))
                .findFirst()
                .orElse(null);
        if (selected == null) {
            fillScreen(Layout.Content.of(camera));
        }
        enlarged = true;
    }

    boolean showsPast() {
        return slots().stream().anyMatch(slot -> isInSight(slot) && isReplaying(slot));
    }
}
