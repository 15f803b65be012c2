package dev.camwall.renderer.window;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;

/** A GL context and what shows it. The main thread opens and closes it. */
public interface Display extends AutoCloseable {
    /** Main thread. */
    interface Listener {
        /** The viewport has changed, or the window system has lost the pixels. */
        void onRepaintNeeded();

        void onInput(Input input);
    }

    /** Any thread. */
    Viewport viewport();

    /** Render thread. Makes the context current. */
    void attach();

    /** Render thread. Keeps the window system from changing the context, until {@link #unlock}. */
    default void lock() {}

    default void unlock() {}

    /** Any thread. The time from one refresh of the monitor to the next, or 0 if a swap waits for it anyway. */
    default long refreshNanos() {
        return 0;
    }

    /** Render thread, before {@link #close}. */
    void detach();

    /** Main thread. A display like this one with a new context, which takes its place. If it throws, try again. */
    Display reopen();

    @Override
    void close();

    /** A display that somebody can see. Render thread. */
    interface Visible extends Display {
        /** Shows the back buffer, whose content is then undefined. */
        void swap();

        boolean canShowPart();

        /** Whether it is on an X server that cannot take a GPU's buffers, so that a swap sends every pixel. */
        boolean serverLacksGpu();

        /** Shows part of the back buffer and keeps it. {@code lowestRow} is the area's y counted from the bottom. */
        void showPart(Rect area, int lowestRow);

        /** Only on X11. The caller closes it. */
        SharedPresent openSharedPresent() throws SharedPresentException;
    }
}
