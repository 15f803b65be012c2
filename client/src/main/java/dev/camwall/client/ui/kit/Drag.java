package dev.camwall.client.ui.kit;

/** What a control does from a press on it until the button or the finger comes up. The {@link Pointer} says where. */
public interface Drag {
    /** The pointer has moved. */
    void move(ScreenState state);

    /** Not called for a drag that Escape or a lost focus has ended. */
    default void release(ScreenState state) {}

    /** Whether it has been held still for as long as asks for a menu. */
    default boolean isLongPress(ScreenState state) {
        return false;
    }

    /** Over everything else. */
    default void draw(ScreenState state, Sketch sketch) {}
}
