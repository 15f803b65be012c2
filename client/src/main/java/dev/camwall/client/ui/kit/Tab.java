package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One page of the {@link SidePanel}. It is called only from {@link #open} until {@link #close}. Wall thread. */
public interface Tab {
    /** In the order of the panel's head. */
    enum Id {
        CAMERAS,
        ALARMS,
        LAYOUTS,
        HISTORY
    }

    /** A place in a tab that the panel leaves open for a camera's tile. With no camera, the tab fills it. */
    record Preview(Rect area, @Nullable String camera) {}

    /** It comes into sight, or is asked for again. Each tab has its own filters, and an empty one is none. */
    void open(String filter, ScreenState state);

    /** In each round, and to find what a click has hit. */
    void draw(Rect area, ScreenState state, Canvas canvas);

    /** A key or a character, while the panel has the keyboard. What it does not take goes on to the wall. */
    boolean on(Input input, ScreenState state);

    /** Within the area that {@link #draw} gets. */
    default Optional<Preview> preview(Rect area, Look look) {
        return Optional.empty();
    }

    /** Whether letters now go into one of its fields, and so are no shortcuts. */
    default boolean takesText() {
        return false;
    }

    /** In each round in which keys go elsewhere: to the wall, or to a popup. */
    default void onKeysElsewhere() {}

    /** It goes out of sight, and drops its searches. */
    default void close() {}
}
