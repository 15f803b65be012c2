package dev.camwall.renderer.screen;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Gpu;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.handover.Expiry;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.map.MapTarget;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.window.Display;
import dev.camwall.renderer.window.Displays;
import dev.camwall.renderer.window.Viewport;
import dev.camwall.renderer.window.Window;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One window and its render thread. Its targets and scene outlive both, which it builds again when the GL context is
 * lost. Any thread, unless noted.
 */
public final class Screen implements SceneOutput {
    private static final int MAX_REBUILDS_IN_A_ROW = 10;
    private static final long REBUILD_PAUSE_NANOS = 1_000_000_000;

    /** A context that has lasted this long was sound, and its loss is not one more in a row. */
    private static final long SOUND_NANOS = 60_000_000_000L;

    private final Executor mainThread;
    private final Mailbox mailbox = new Mailbox();
    private final BufferPool buffers = new BufferPool();
    private final RenderThread.Setting setting;
    private final GlDriver driver;
    private volatile Display display;
    private volatile RenderThread renderer;
    private volatile Consumer<Input> operator = input -> {};
    private boolean closed;
    private int rebuildsInARow;
    private long builtNanos;

    Screen(Screens screens, Displays displays, ScreenOptions options, NanoClock clock, ScreenListener listener) {
        mainThread = screens;
        setting = new RenderThread.Setting(
                options.path(),
                mailbox,
                buffers,
                screens.textures(),
                new AtomicLong(),
                new AtomicReference<>(""),
                clock,
                listener,
                () -> onMainThread(this::rebuild));
        display = displays.open(options.monitor(), options.fullscreen(), options.size(), new WindowEvents());
        mailbox.post(Scene.empty(display.viewport().size()));
        renderer = new RenderThread(display, setting);
        builtNanos = clock.nanos();
        try {
            driver = renderer.start();
        } catch (GlException unusable) {
            close(Screens.USUAL_PATIENCE);
            throw unusable;
        }
    }

    private final class WindowEvents implements Display.Listener {
        @Override
        public void onRepaintNeeded() {
            mailbox.postRepaint();
            operator.accept(Input.Notice.RESHAPED);
        }

        @Override
        public void onInput(Input input) {
            operator.accept(input);
        }
    }

    @Override
    public void onInput(Consumer<Input> consumer) {
        operator = consumer;
    }

    public GlDriver driver() {
        return driver;
    }

    @Override
    public Viewport viewport() {
        return display.viewport();
    }

    @Override
    public long pulseShown() {
        return setting.pulseShown().get();
    }

    @Override
    public String problem() {
        return Objects.requireNonNull(setting.problem().get());
    }

    @Override
    public TileTarget newTarget(TileListener listener) {
        return new TileTarget(buffers, listener, mailbox::wake);
    }

    @Override
    public MapTarget newMapTarget() {
        return new MapTarget(mailbox::post, mailbox::wake);
    }

    @Override
    public Expiry running() {
        return mailbox.running();
    }

    @Override
    public void show(Scene scene) {
        mailbox.post(scene);
    }

    @Override
    public CompletableFuture<Still> snapshot() {
        return mailbox.postSnapshot();
    }

    @Override
    public CompletableFuture<Photo> photograph(
            TileTarget target, Projection projection, Treatment treatment, @Nullable Size within) {
        PhotoOrder order =
                new PhotoOrder(target, projection.whole(), treatment.plain(), within, new CompletableFuture<>());
        mailbox.post(order);
        return order.result();
    }

    @Override
    public void toggleFullscreen() {
        onWindow(Window::toggleFullscreen);
    }

    @Override
    public void place(@Nullable String monitor, boolean fullscreen) {
        onWindow(window -> window.place(monitor, fullscreen));
    }

    @Override
    public void showPointer(boolean shown) {
        onWindow(window -> window.showPointer(shown));
    }

    @Override
    public void takeText(boolean on) {
        onWindow(window -> window.takeText(on));
    }

    private void onWindow(Consumer<Window> errand) {
        onMainThread(() -> {
            if (display instanceof Window window) {
                errand.accept(window);
            }
        });
    }

    private void onMainThread(Runnable errand) {
        mainThread.execute(() -> {
            if (!closed) {
                errand.run();
            }
        });
    }

    private void rebuild() {
        GlException lost = renderer.failure();
        if (lost == null) {
            return;
        }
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
            lost.addSuppressed(stillLost);
            onMainThread(this::rebuild);
        }
    }

    /**
     * Main thread, at the start. Borrows the test picture, which is in dma-bufs, and returns why this screen cannot read
     * it, if it cannot. All screens have the same driver, so the answer holds for them all.
     *
     * <p>GLX cannot import. So an X11 window on a GPU opens again with EGL, and later ones do too, but only if that helps.
     */
    public Optional<String> tryImport(Frame testPicture) {
        if (driver.path() != RenderPath.SHADER) {
            return Optional.of("the renderer is " + driver.path().id());
        }
        if (!(display instanceof Window window && window.hasGlxContext())) {
            return mailbox.importTrial().run(testPicture);
        }
        if (!driver.onGpu() || driver.gpu().pciVendor() == Gpu.NVIDIA) {
            return Optional.of("the window draws with GLX on " + driver.name());
        }
        Optional<String> problem;
        try {
            GlDriver ofEgl = reopen(true);
            problem = ofEgl.name().equals(driver.name())
                    ? mailbox.importTrial().run(testPicture)
                    : Optional.of("EGL would draw with " + ofEgl.name());
        } catch (GlException noEgl) {
            problem = Optional.of("with EGL, " + noEgl.getMessage());
        }
        if (problem.isPresent()) {
            reopen(false);
        }
        return problem;
    }

    private GlDriver reopen(boolean withEgl) {
        if (!renderer.stop(ImportTrial.PATIENCE)) {
            throw new GlException("the render thread is stuck");
        }
        Window.createWithEgl(withEgl);
        display = display.reopen();
        renderer = new RenderThread(display, setting);
        return renderer.start();
    }

    /** Main thread. Returns false if the render thread is stuck. */
    boolean close(Duration patience) {
        closed = true;
        boolean stopped = renderer.stop(patience);
        mailbox.picks().close();
        if (stopped) {
            display.close();
        }
        buffers.close();
        return stopped;
    }
}
