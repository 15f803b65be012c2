package dev.camwall.renderer.screen;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.pool.TextureUsage;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.window.Display;
import dev.camwall.renderer.window.HeadlessDisplay;
import dev.camwall.renderer.window.Viewport;
import dev.camwall.renderer.window.Window;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * A wall's window and render thread. Its targets and scene outlive both, which it builds again when the GL context is
 * lost. The main thread opens it, serves it and closes it; the rest is for any thread.
 */
public final class Screen implements AutoCloseable {
    private static final Size HEADLESS_SIZE = new Size(1920, 1080);
    private static final int MAX_REBUILDS_IN_A_ROW = 10;
    private static final long REBUILD_PAUSE_NANOS = 1_000_000_000;

    /** A context that has lasted this long was sound, and its loss is not one more in a row. */
    private static final long SOUND_NANOS = 60_000_000_000L;

    private final Mailbox mailbox = new Mailbox();
    private final BufferPool buffers = new BufferPool();
    private final RenderThread.Setting setting;
    private final Driver driver;
    private volatile Display display;
    private volatile RenderThread renderer;
    private volatile boolean closeRequested;
    private int rebuildsInARow;
    private long builtNanos;

    /**
     * Returns once the wall can draw.
     *
     * @throws GlException if this machine cannot show it
     */
    public Screen(ScreenOptions options, NanoClock clock, ScreenListener listener) {
        setting = new RenderThread.Setting(
                options.path(), mailbox, new TextureUsage(), new AtomicLong(), clock, listener, this::interruptWait);
        display = options.headless()
                ? HeadlessDisplay.open(Objects.requireNonNullElse(options.size(), HEADLESS_SIZE))
                : Window.open(options.size(), options.fullscreen(), new WindowEvents());
        renderer = new RenderThread(display, setting);
        builtNanos = clock.nanos();
        try {
            driver = renderer.start();
        } catch (GlException unusable) {
            close();
            throw unusable;
        }
    }

    private final class WindowEvents implements Display.Listener {
        @Override
        public void onRepaintNeeded() {
            mailbox.postRepaint();
        }

        @Override
        public void onCloseRequested() {
            closeRequested = true;
        }
    }

    public Driver driver() {
        return driver;
    }

    public Viewport viewport() {
        return display.viewport();
    }

    public TextureUsage textures() {
        return setting.textures();
    }

    /** The pulse of the last scene that the render thread has dealt with, which it does also while minimised. */
    public long pulseShown() {
        return setting.pulseShown().get();
    }

    public Thread renderThread() {
        return renderer.thread();
    }

    /** The target asks for nothing until a scene holds it. */
    public TileTarget newTarget(TileListener listener) {
        return new TileTarget(buffers, listener, mailbox::wake);
    }

    public void show(Scene scene) {
        mailbox.post(scene);
    }

    /** The wall as it stands. The caller closes the picture, or cancels the future if it stops waiting. */
    public CompletableFuture<Still> snapshot() {
        return mailbox.postSnapshot();
    }

    /**
     * Serves the window's events until the user closes it or {@link #requestClose} is called.
     *
     * @throws GlException if one context after another fails
     */
    public void serve() {
        while (!closeRequested) {
            GlException lost = renderer.failure();
            if (lost == null) {
                display.awaitEvents();
            } else {
                rebuild(lost);
            }
        }
    }

    private void rebuild(GlException lost) {
        if (setting.clock().nanos() - builtNanos > SOUND_NANOS) {
            rebuildsInARow = 0;
        }
        if (++rebuildsInARow > MAX_REBUILDS_IN_A_ROW) {
            throw lost;
        }
        if (rebuildsInARow > 1) {
            // A GPU takes a while to come back from a reset.
            LockSupport.parkNanos(REBUILD_PAUSE_NANOS);
        }
        builtNanos = setting.clock().nanos();
        try {
            display = display.reopen();
            renderer = new RenderThread(display, setting);
            renderer.start();
            setting.listener().onRebuilt(lost);
        } catch (GlException stillLost) {
            // The last thread stays dead, which brings the next try.
            lost.addSuppressed(stillLost);
        }
    }

    private synchronized void interruptWait() {
        if (!closeRequested) {
            display.interruptWait();
        }
    }

    public synchronized void requestClose() {
        if (!closeRequested) {
            closeRequested = true;
            display.interruptWait();
        }
    }

    @Override
    public void close() {
        requestClose();
        if (renderer.stop()) {
            display.close();
        }
        buffers.close();
    }
}
