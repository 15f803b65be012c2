package dev.camwall.renderer.window;

import dev.camwall.renderer.geometry.Size;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.Platform;

/** Displays that nobody sees, and so with no events. */
public final class HeadlessDisplays implements Displays {
    private static final Size USUAL_SIZE = new Size(1920, 1080);

    /** A system property with which tests on X11 go the way of Windows. */
    private static final String HIDDEN_WINDOW = "camwall.hiddenWindow";

    /** EGL gives a process one display for each device, and counts no users. These are all that have not closed. */
    private static final Set<HeadlessDisplays> IN_USE = new HashSet<>();

    private final Semaphore interruptions = new Semaphore(0);
    private final Set<Long> devices = new HashSet<>();

    @Override
    public Display open(@Nullable String monitor, boolean fullscreen, @Nullable Size size, Display.Listener listener) {
        Size pixels = Objects.requireNonNullElse(size, USUAL_SIZE);
        if (Platform.get() == Platform.WINDOWS || Boolean.getBoolean(HIDDEN_WINDOW)) {
            return new HiddenWindow(Viewport.headless(pixels));
        }
        if (Platform.get() == Platform.MACOSX) {
            return new CglDisplay(Viewport.headless(pixels));
        }
        synchronized (IN_USE) {
            HeadlessDisplay display = HeadlessDisplay.open(pixels);
            devices.add(display.device());
            IN_USE.add(this);
            return display;
        }
    }

    @Override
    public void awaitEvents() {
        interruptions.acquireUninterruptibly();
    }

    @Override
    public void interruptWait() {
        interruptions.release();
    }

    /** There is no monitor. */
    @Override
    public void keepAwake(boolean on) {}

    @Override
    public void close() {
        synchronized (IN_USE) {
            IN_USE.remove(this);
            IN_USE.forEach(other -> devices.removeAll(other.devices));
            devices.forEach(EGL10::eglTerminate);
        }
    }
}
