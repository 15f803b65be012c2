package dev.camwall.client.view;

import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the operator has picked out of one board. It ends with the board's turn on the screen. */
final class Focus {
    private final Board board;
    private @Nullable Slot selected;
    private boolean enlarged;
    private @Nullable Slot replayed;
    private @Nullable String replayedCamera;
    private @Nullable Slot steered;
    private @Nullable String steeredCamera;

    Focus(Board board) {
        this.board = board;
        board.slots.forEach(Slot::rest);
    }

    Board board() {
        return board;
    }

    /** The board's tiles, and after them a camera that was called up over the whole screen. */
    List<Slot> slots() {
        return selected == null || board.slots.contains(selected)
                ? board.slots
                : Stream.concat(board.slots.stream(), Stream.of(selected)).toList();
    }

    @Nullable
    String selectedCamera() {
        return selected == null ? null : board.cameraOf(selected);
    }

    Fisheye.@Nullable View selectedView() {
        return selected == null ? null : board.viewOf(selected);
    }

    boolean isSelected(Slot slot) {
        return slot == selected;
    }

    boolean isEnlarged() {
        return enlarged;
    }

    boolean isReplaying(Slot slot) {
        return slot == replayed && Objects.equals(board.cameraOf(slot), replayedCamera);
    }

    /** Only a selected tile that is not replaying is steered, and only until another camera comes into it. */
    @Nullable
    String steeredCamera() {
        return steered != null
                        && steered == selected
                        && !isReplaying(steered)
                        && Objects.equals(board.cameraOf(steered), steeredCamera)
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
                || board.closeupOf(slot).isClose()
                || (map != null && map.editing());
    }

    boolean isStudying() {
        return slots().stream().anyMatch(this::isStudied);
    }

    void apply(Command command) {
        if (command instanceof Command.Select select) {
            slotAt(select.slot()).ifPresent(this::select);
        } else if (command instanceof Command.MoveSelection move) {
            move(move);
        } else if (command instanceof Command.Swap swap) {
            slotAt(swap.slot()).ifPresent(from -> slotAt(swap.other()).ifPresent(to -> swap(from, to)));
        } else if (command instanceof Command.Put put) {
            put(put.camera());
        } else if (command instanceof Command.ShowCamera show) {
            showCamera(show.camera());
        } else if (command instanceof Command.Fill fill) {
            slotAt(fill.slot())
                    .ifPresent(slot -> board.put(
                            slot, fill.camera() == null ? Layout.Content.EMPTY : Layout.Content.of(fill.camera())));
        } else if (command instanceof Command.SetZoom zoom) {
            slotAt(zoom.slot())
                    .ifPresent(slot -> slot.setCloseup(board.closeupOf(slot).zoomed(zoom.zoom())));
        } else if (command instanceof Command.SetView set) {
            slotAt(set.slot())
                    .ifPresent(slot -> slot.setCloseup(board.closeupOf(slot).after(set)));
        } else if (command instanceof Command.SetMap set) {
            slotAt(set.slot()).ifPresent(slot -> slot.setMap(set.map()));
        } else if (command instanceof Command.CallUp call) {
            callUp(call.camera());
        } else if (command instanceof Command.Action action) {
            act(action);
        }
        settle();
    }

    /** Lets go of whatever has lost its camera. */
    void settle() {
        enlarged &= selected != null && isFilled(selected);
        if (!enlarged && selected != null && !board.slots.contains(selected)) {
            selected = null;
        }
        if (replayed != null
                && (!isReplaying(replayed) || !slots().contains(replayed) || (enlarged && replayed != selected))) {
            replayed = null;
        }
        if (steeredCamera() == null) {
            endSteering();
        }
    }

    private void act(Command.Action action) {
        switch (action) {
            case ENLARGE -> enlarged = !enlarged;
            case REPLAY -> {
                replayed = replayed == selected || selectedCamera() == null ? null : selected;
                replayedCamera = selectedCamera();
            }
            case STEER -> {
                steered = steered == null ? selected : null;
                steeredCamera = selectedCamera();
            }
            case EMPTY_TILE -> {
                if (selected != null) {
                    put(Layout.Content.EMPTY);
                }
            }
            case BACK -> {
                selected = isStudying() ? selected : null;
                enlarged = false;
                replayed = null;
                endSteering();
                board.slots.forEach(Slot::rest);
            }
            default -> {}
        }
    }

    private Optional<Slot> slotAt(int number) {
        return number >= 0 && number < slots().size() ? Optional.of(slots().get(number)) : Optional.empty();
    }

    private void select(Slot slot) {
        selected = slot;
        if (board.slots.contains(slot)) {
            board.onSelected(slot);
        }
    }

    private void move(Command.MoveSelection move) {
        Slot from = selected;
        if (from == null || !board.slots.contains(from)) {
            select(board.slots.get(0));
            return;
        }
        Slot to = board.neighbour(from, move.right(), move.down());
        if (move.carrying()) {
            swap(from, to);
        } else if (!enlarged || isFilled(to)) {
            select(to);
        }
    }

    private void swap(Slot from, Slot to) {
        if (!enlarged && from != to) {
            board.swap(from, to);
            selected = to;
        }
    }

    private boolean isFilled(Slot slot) {
        return board.cameraOf(slot) != null || slot.map() != null;
    }

    private void put(String camera) {
        if (selected != null && selected.map() != null) {
            callUp(camera);
        } else {
            put(Layout.Content.of(camera));
        }
    }

    /** The hotspot is selected, so that the next key means this camera. */
    private void callUp(String camera) {
        board.hotspot()
                .ifPresentOrElse(
                        hotspot -> {
                            board.put(hotspot, Layout.Content.of(camera));
                            selected = hotspot;
                            enlarged = false;
                        },
                        () -> showCamera(camera));
    }

    private void put(Layout.Content content) {
        if (selected != null && board.slots.contains(selected)) {
            board.put(selected, content);
        } else {
            selected = new Slot(new Layout.Place(0, 0, board.layout.columns(), board.layout.rows()), content);
            enlarged = true;
        }
    }

    private void showCamera(String camera) {
        selected = board.slots.stream()
                .filter(slot -> slot.content().cameras().equals(List.of(camera)))
                .findFirst()
                .orElse(null);
        if (selected == null) {
            put(Layout.Content.of(camera));
        }
        enlarged = true;
        replayed = null;
    }

    void endReplay() {
        replayed = null;
    }

    boolean isReplaying() {
        return slots().stream().anyMatch(this::isReplaying);
    }
}
