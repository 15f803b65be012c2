package dev.camwall.client.view;

import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The operator's changes to a {@link View}'s grids and tiles. What cannot be done throws a {@link Refusal}. */
public final class ViewEdits {
    private final View view;
    private final LayoutStates states;
    private @Nullable Arrangement arrangement;

    ViewEdits(View view, LayoutStates states) {
        this.view = view;
        this.states = states;
    }

    public void setGrid(String layout, GridShape grid) {
        if (!grid.isWithinLimits()) {
            throw Refusal.malformed("a grid is from 1x1 to " + GridShape.MAX_SIDE + "x" + GridShape.MAX_SIDE);
        }
        replace(layout, state -> state.inGrid(grid));
    }

    /** To what the file says of it. */
    public void revert(String layout) {
        replace(layout, state -> state.isChanged() ? new LayoutState(state.filed) : state);
    }

    private void replace(String layout, UnaryOperator<LayoutState> change) {
        states.replace(layout, change);
        view.onLayoutReplaced();
    }

    /** As the operator has left it. Empty if the file has none of that name. */
    public Optional<Layout> arranged(String layout) {
        return Optional.of(layout)
                .filter(states::hasLayout)
                .map(name -> states.named(name).arranged());
    }

    /** The layouts that differ from the file's, as the operator has left them. */
    public List<Layout> unsaved() {
        return states.names().stream()
                .map(states::named)
                .filter(LayoutState::isChanged)
                .map(LayoutState::arranged)
                .toList();
    }

    /** A tile of the layout, which may lie under an alarm's camera. */
    public void fill(int slot, @Nullable String camera) {
        view.change(view.own(), own -> own.fill(slot, camera));
    }

    public void empty(int slot) {
        view.changeOwn(own -> own.empty(slot));
    }

    public void arrange(List<Integer> slots, List<String> cameras) {
        view.changeOwn(own -> arrangement = own.arrange(slots, cameras));
    }

    boolean canUndoArranging() {
        return arrangement != null && arrangement.standsIn(view.own().state());
    }

    public void undoArranging() {
        Arrangement last = arrangement;
        if (last == null || !canUndoArranging()) {
            throw Refusal.impossible("there is no change of tiles to undo");
        }
        arrangement = null;
        view.change(view.own(), own -> last.undo());
    }

    public void swap(int slot, int other) {
        view.changeOwn(own -> own.swap(slot, other));
    }

    public void setMap(int slot, MapView map) {
        if (!states.hasFloor(map.floor())) {
            throw Refusal.unknown("floor");
        }
        view.changeOwn(own -> own.setMap(slot, map));
    }

    void forgetArranging() {
        arrangement = null;
    }
}
