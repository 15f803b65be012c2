package dev.camwall.renderer.screen;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.PickOrder;
import dev.camwall.renderer.pool.TextureUsage;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.window.Display;
import dev.camwall.renderer.window.Viewport;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The thread that draws on one GL context, until it is stopped or the context fails. */
final class RenderThread {
    /** What outlives a context. {@code onFailure} runs on the render thread as it dies. */
    record Setting(
            @Nullable RenderPath wantedPath,
            Mailbox mailbox,
            BufferPool buffers,
            TextureUsage textures,
            AtomicLong pulseShown,
            AtomicReference<String> problem,
            NanoClock clock,
            ScreenListener listener,
            Runnable onFailure) {}

    /**
     * A GPU frame costs the driver about as much for one tile as for many, so frames come no faster than this. A
     * window's vsync usually sets a slower pace, but it may be switched off.
     */
    private static final long GPU_FRAME_NANOS = 1_000_000_000 / 120;

    /** After this, a snapshot takes a slow tile's last picture. Those who ask for one give up at 3 s. */
    private static final long SNAPSHOT_PATIENCE_NANOS = 2_000_000_000;

    private final Display display;
    private final Setting setting;
    private final Mailbox mailbox;
    private final SceneExpiry expiry;
    private final Thread thread = new Thread(this::run, "camwall-render");
    private final CompletableFuture<GlDriver> started = new CompletableFuture<>();
    private @Nullable CompletableFuture<Still> markedSnapshot;
    private long markedNanos;
    private volatile boolean stopping;
    private volatile @Nullable GlException failure;

    RenderThread(Display display, Setting setting) {
        this.display = display;
        this.setting = setting;
        this.mailbox = setting.mailbox();
        expiry = new SceneExpiry(mailbox.running());
    }

    /** Returns once the thread can draw, or throws why it cannot. */
    GlDriver start() {
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((unused, cause) -> {
            failure = cause instanceof GlException known ? known : new GlException("drawing failed: " + cause, cause);
            started.completeExceptionally(cause);
            setting.onFailure().run();
        });
        thread.start();
        try {
            return started.join();
        } catch (CompletionException failed) {
            throw Objects.requireNonNull(failure);
        }
    }

    /** Why the thread died, if it has. */
    @Nullable
    GlException failure() {
        return failure;
    }

    /** Returns false if the thread is stuck, and so still uses the context. */
    boolean stop(Duration patience) {
        stopping = true;
        mailbox.wake();
        try {
            thread.join(patience.toMillis());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return !thread.isAlive();
    }

    private void run() {
        display.attach();
        display.lock();
        mailbox.picks().open();
        try {
            GlDriver driver = GlDriver.probe(setting.wantedPath());
            try (FrameRenderer frames = new FrameRenderer(
                    display, driver, setting.buffers(), setting.textures(), setting.clock(), setting.listener())) {
                started.complete(driver);
                while (!stopping) {
                    long start = setting.clock().nanos();
                    boolean presented = round(frames, start);
                    long shortestNanos = frames.showsPartsCheaply()
                            ? 0
                            : Math.max(display.refreshNanos(), driver.onGpu() ? GPU_FRAME_NANOS : 0);
                    rest(start, presented ? shortestNanos : 0);
                }
            }
        } finally {
            mailbox.picks().close();
            display.unlock();
            display.detach();
        }
    }

    private void rest(long start, long shortestNanos) {
        display.unlock();
        try {
            if (shortestNanos > 0) {
                LockSupport.parkNanos(start + shortestNanos - setting.clock().nanos());
            }
            mailbox.awaitWork(expiry.nextCheckNanos() - (setting.clock().nanos() - start));
        } finally {
            display.lock();
        }
    }

    /** Returns whether it has presented. */
    private boolean round(FrameRenderer frames, long start) {
        // Seen first, so that the picture holds everything that was posted before it was asked for.
        CompletableFuture<Still> snapshot = mailbox.nextSnapshot();
        List<PickOrder> picks = mailbox.picks().unanswered();
        Viewport viewport = display.viewport();
        boolean wanted =
                viewport.isVisible() || (snapshot != null && !viewport.size().isEmpty());
        Scene scene = expiry.asOf(mailbox.scene(), start);
        // After a resize, the scene for the new size is a moment behind.
        boolean fits = scene.size().equals(viewport.size());
        boolean presented = wanted && fits && frames.render(scene, viewport, mailbox.takeRepaint());
        if (wanted && fits && frames.hasMoreToDo()) {
            mailbox.wake();
        }
        for (int i = 0; i < picks.size(); i++) {
            PickOrder order = picks.get(i);
            order.result().complete(viewport.isVisible() && fits ? frames.pick(order) : Pick.NOTHING);
        }
        if (!mailbox.photos().isEmpty()) {
            mailbox.photos().removeIf(frames::attend);
        }
        mailbox.importTrial().attend(frames);
        setting.pulseShown().set(scene.pulse());
        setting.problem().set(frames.problem());
        if (snapshot != null && (!wanted || (fits && isReadyFor(snapshot, frames)))) {
            if (wanted) {
                Still still = frames.read();
                if (!snapshot.complete(still)) {
                    still.close();
                }
            } else {
                snapshot.completeExceptionally(new GlException("the window has no pixels"));
            }
            markedSnapshot = null;
            mailbox.wake();
        }
        return presented;
    }

    /** A snapshot waits for what is drawn in slices, so that it holds everything that was posted before it. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isReadyFor(CompletableFuture<Still> snapshot, FrameRenderer frames) {
        if (snapshot != markedSnapshot) {
            markedSnapshot = snapshot;
            markedNanos = setting.clock().nanos();
            frames.markScene();
        }
        return frames.hasCaughtUp(setting.clock().nanos() - markedNanos > SNAPSHOT_PATIENCE_NANOS);
    }
}
