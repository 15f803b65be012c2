package dev.camwall.renderer.screen;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.pool.TextureUsage;
import dev.camwall.renderer.window.Display;
import dev.camwall.renderer.window.Viewport;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The life of a render thread. */
final class RenderLoop implements Runnable {
    /**
     * A GPU frame costs the driver about as much for one tile as for many, so frames come no faster than this. A
     * window's vsync usually sets a slower pace, but it may be switched off.
     */
    private static final long GPU_FRAME_NANOS = 1_000_000_000 / 120;

    private final Display display;
    private final @Nullable RenderPath wantedPath;
    private final Mailbox mailbox;
    private final TextureUsage textures;
    private final NanoClock clock;
    private final ScreenListener listener;
    private final CompletableFuture<Driver> started = new CompletableFuture<>();
    private volatile boolean stopping;

    RenderLoop(
            Display display,
            @Nullable RenderPath wantedPath,
            Mailbox mailbox,
            TextureUsage textures,
            NanoClock clock,
            ScreenListener listener) {
        this.display = display;
        this.wantedPath = wantedPath;
        this.mailbox = mailbox;
        this.textures = textures;
        this.clock = clock;
        this.listener = listener;
    }

    CompletableFuture<Driver> started() {
        return started;
    }

    /** Any thread. */
    void stop() {
        stopping = true;
        mailbox.wake();
    }

    @Override
    public void run() {
        display.attach();
        try {
            Driver driver = Driver.probe(wantedPath);
            try (Compositor compositor = new Compositor(display, driver, textures, clock, listener)) {
                started.complete(driver);
                while (!stopping) {
                    frame(compositor, driver.onGpu() ? GPU_FRAME_NANOS : 0);
                    mailbox.awaitWork();
                }
            }
        } finally {
            display.detach();
        }
    }

    private void frame(Compositor compositor, long shortestNanos) {
        long start = clock.nanos();
        // Taken first, so that the picture holds everything that was posted before it was asked for.
        CompletableFuture<Still> snapshot = mailbox.takeSnapshot();
        boolean repaint = mailbox.takeRepaint();
        Viewport viewport = display.viewport();
        boolean presented = !viewport.size().isEmpty() && compositor.render(mailbox.scene(), viewport, repaint);
        if (snapshot != null) {
            Still still = compositor.read();
            if (!snapshot.complete(still)) {
                still.close();
            }
            mailbox.wake();
        }
        if (presented && shortestNanos > 0) {
            LockSupport.parkNanos(start + shortestNanos - clock.nanos());
        }
    }
}
