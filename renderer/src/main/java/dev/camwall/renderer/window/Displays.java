package dev.camwall.renderer.window;

import dev.camwall.renderer.geometry.Size;
import org.jspecify.annotations.Nullable;

/** Where displays come from. Main thread, unless noted. */
public interface Displays extends AutoCloseable {
    /** A null monitor is wherever the window is, and a null size one that suits it. */
    Display open(@Nullable String monitor, boolean fullscreen, @Nullable Size size, Display.Listener listener);

    /** Waits for events and serves them. */
    void awaitEvents();

    /** Any thread. Ends the present or the next wait. */
    void interruptWait();

    /** Keeps the monitors from blanking. */
    void keepAwake(boolean on);

    /** After every display has closed. */
    @Override
    void close();
}
