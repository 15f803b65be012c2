package dev.camwall.client.ui.kit;

/** What a control does from a press on it until the button or the finger comes up. The {@link Pointer} says where. */
public interface Drag {
    /** The pointer has moved. */
    void move(ScreenState state);

    /** Not called for a drag that Escape or a lost focus has ended. */
    default void release(ScreenState state) {}

    /** Over everything else. */
    default void draw(ScreenState state, Sketch sketch) {}
}
