package dev.camwall.client.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One screen's {@link View} at one instant.
 *
 * @param tiles the layout's cameras, with an empty name for an empty tile
 * @param ownSlot the selected tile of the screen's own view, also while an alarm's camera hides that
 * @param studying something is enlarged, zoomed, replayed, steered or edited
 */
public record ViewSnapshot(
        String layout,
        List<String> layouts,
        List<String> tiles,
        int ownSlot,
        @Nullable String selectedCamera,
        @Nullable String enlargedCamera,
        @Nullable String steeredCamera,
        boolean studying,
        boolean listening,
        View.Touring touring,
        boolean canTour,
        boolean canUndoArranging,
        LayoutChoices choices,
        SavedView saved) {

    /** Whether the operator has left the layout other than the file has it. */
    public boolean changed() {
        return choices.changed().contains(layout);
    }

    public boolean isTouring() {
        return touring == View.Touring.RUNNING || touring == View.Touring.HELD;
    }
}
