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
import dev.camwall.renderer.window.Window;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A wall's window and render thread. The main thread opens it, serves it and closes it; the rest is for any thread. */
public final class Screen implements AutoCloseable {
    private static final Size HEADLESS_SIZE = new Size(1920, 1080);
    private static final long STOP_MILLIS = 700;

    private final Mailbox mailbox = new Mailbox();
    private final BufferPool buffers = new BufferPool();
    private final TextureUsage textures = new TextureUsage();
    private final Display display;
    private final RenderLoop loop;
    private final Thread thread;
    private final Driver driver;
    private volatile boolean closeRequested;
    private volatile @Nullable Throwable failure;

    /**
     * Returns once the wall can draw.
     *
     * @throws GlException if this machine cannot show it
     */
    public Screen(ScreenOptions options, NanoClock clock, ScreenListener listener) {
        display = options.headless()
                ? HeadlessDisplay.open(Objects.requireNonNullElse(options.size(), HEADLESS_SIZE))
                : Window.open(options.size(), options.fullscreen(), new WindowEvents());
        loop = new RenderLoop(display, options.path(), mailbox, textures, clock, listener);
        thread = new Thread(loop, "camwall-render");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((unused, cause) -> onRenderFailure(cause));
        thread.start();
        try {
            driver = loop.started().join();
        } catch (CompletionException failed) {
            display.close();
            throw asGlException(Objects.requireNonNull(failed.getCause()));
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

    private void onRenderFailure(Throwable cause) {
        failure = cause;
        if (!loop.started().completeExceptionally(cause)) {
            requestClose();
        }
    }

    private static GlException asGlException(Throwable cause) {
        return cause instanceof GlException known ? known : new GlException("drawing failed: " + cause, cause);
    }

    public Driver driver() {
        return driver;
    }

    public Size size() {
        return display.viewport().size();
    }

    public TextureUsage textures() {
        return textures;
    }

    public boolean isDrawing() {
        return thread.isAlive();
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
     * @throws GlException if the render thread has died
     */
    public void serve() {
        while (!closeRequested) {
            display.awaitEvents();
        }
        Throwable cause = failure;
        if (cause != null) {
            throw asGlException(cause);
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
        loop.stop();
        try {
            thread.join(STOP_MILLIS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        // A render thread that is stuck in the driver still uses the context.
        if (!thread.isAlive()) {
            display.close();
        }
        buffers.close();
    }
}
