package dev.camwall.renderer.window;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.input.Input;

/** A GL context that is current on the thread which makes it, until that closes it. */
public final class HeadlessContext implements Display.Listener, AutoCloseable {
    private final Displays displays = new HeadlessDisplays();
    private final Display display;

    public HeadlessContext(Size size) {
        display = displays.open(null, false, size, this);
        display.attach();
    }

    @Override
    public void onRepaintNeeded() {}

    @Override
    public void onInput(Input input) {}

    @Override
    public void close() {
        display.detach();
        display.close();
        displays.close();
    }
}
