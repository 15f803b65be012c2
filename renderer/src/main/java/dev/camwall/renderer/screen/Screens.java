package dev.camwall.renderer.screen;

import dev.camwall.media.base.NanoClock;
import dev.camwall.renderer.pool.TextureUsage;
import dev.camwall.renderer.window.Displays;
import dev.camwall.renderer.window.HeadlessDisplays;
import dev.camwall.renderer.window.WindowSystem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** The main thread's side of all screens: it opens them, serves their events and closes them. */
public final class Screens implements Executor, AutoCloseable {
    static final Duration USUAL_PATIENCE = Duration.ofMillis(500);

    private final NanoClock clock;
    private final Displays displays;
    private final TextureUsage textures = new TextureUsage();
    private final List<Screen> open = new ArrayList<>();
    private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();
    private volatile boolean closeRequested;

    /** @throws GlException if there is no display to reach */
    public Screens(boolean headless, NanoClock clock) {
        this.clock = clock;
        displays = headless ? new HeadlessDisplays() : new WindowSystem(clock);
    }

    /**
     * Main thread. Returns once the screen can draw.
     *
     * @throws GlException if this machine cannot show it
     */
    public Screen open(ScreenOptions options, ScreenListener listener) {
        Screen screen = new Screen(this, displays, options, clock, listener);
        open.add(screen);
        return screen;
    }

    /** Any thread. */
    public void dismiss(Screen screen) {
        execute(() -> {
            open.remove(screen);
            screen.close(USUAL_PATIENCE);
        });
    }

    /** Any thread. */
    public void keepAwake(boolean on) {
        execute(() -> displays.keepAwake(on));
    }

    /** Of all screens together. */
    public TextureUsage textures() {
        return textures;
    }

    /** Any thread. Has the main thread run the errand. */
    @Override
    public synchronized void execute(Runnable errand) {
        if (!closeRequested) {
            errands.add(errand);
            displays.interruptWait();
        }
    }

    /**
     * Main thread. Returns after {@link #requestClose}.
     *
     * @throws GlException if one context after another fails
     */
    public void serve() {
        while (!closeRequested) {
            Runnable errand = errands.poll();
            if (errand != null) {
                errand.run();
            } else {
                displays.awaitEvents();
            }
        }
    }

    /** Any thread. */
    public synchronized void requestClose() {
        if (!closeRequested) {
            closeRequested = true;
            displays.interruptWait();
        }
    }

    @Override
    public void close() {
        close(USUAL_PATIENCE);
    }

    /** A render thread that has not ended by then still uses its context, so the window system is left to the exit. */
    public void close(Duration patience) {
        requestClose();
        if (open.stream().map(screen -> screen.close(patience)).reduce(true, Boolean::logicalAnd)) {
            displays.close();
        }
    }
}
