package dev.camwall.renderer.screen;

import static org.lwjgl.opengl.GL31C.glFinish;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.compose.Compositor;
import dev.camwall.renderer.compose.DirectTiles;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.ContextWatch;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.GpuTimer;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.PickOrder;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.pool.TextureUsage;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.slice.SceneLag;
import dev.camwall.renderer.slice.Slicer;
import dev.camwall.renderer.upload.DmaBufProof;
import dev.camwall.renderer.upload.Uploader;
import dev.camwall.renderer.video.VideoPainter;
import dev.camwall.renderer.window.Display;
import dev.camwall.renderer.window.Viewport;
import java.util.Optional;

/**
 * Takes each wall frame through its stages: upload, draw and present. It owns all of a context's GL objects. Render
 * thread only.
 */
final class FrameRenderer implements AutoCloseable {
    private final Display display;
    private final RenderPath path;
    private final NanoClock clock;
    private final ScreenListener listener;
    private final Uploader uploader;
    private final TexturePool pool;
    private final Surface surface;
    private final VideoPainter video;
    private final DirectTiles direct;
    private final Slicer slicer;
    private final Compositor compositor;
    private final GpuTimer timer = new GpuTimer();
    private Framebuffer framebuffer = Framebuffer.ofWindow(new Size(0, 0));
    private boolean requestsStale;
    private boolean timed;
    private boolean sliced;
    private long presentNanos;

    FrameRenderer(
            Display display,
            GlDriver driver,
            BufferPool buffers,
            TextureUsage usage,
            NanoClock clock,
            ScreenListener listener) {
        this.display = display;
        this.path = driver.path();
        this.clock = clock;
        this.listener = listener;
        uploader = new Uploader(path, why -> {
            requestsStale = true;
            listener.onInteropFailed(why);
        });
        pool = new TexturePool(usage, uploader::forget);
        surface = Surface.of(display, driver.onGpu(), pool, listener);
        video = new VideoPainter(path, pool, buffers);
        direct = new DirectTiles(buffers, listener::onSharedPresentFailed);
        if (path == RenderPath.SOFTWARE && surface instanceof Surface.BackBuffer) {
            direct.open((Display.Visible) display);
        }
        slicer = new Slicer(path == RenderPath.SOFTWARE && !driver.onGpu(), clock, listener::onGpuTime);
        compositor = new Compositor(pool, video, direct, slicer, path, driver.onGpu());
    }

    /** Returns whether anything was presented. */
    boolean render(Scene scene, Viewport viewport, boolean repaint) {
        arrange(scene, viewport, repaint);
        sliced = slicer.advance(
                surface instanceof Surface.BackBuffer ? 0 : Math.max(presentNanos, display.refreshNanos()));
        long start = clock.nanos();
        upload();
        if (!compositor.refresh()) {
            return false;
        }
        long uploaded = clock.nanos();
        if (timed) {
            timer.start();
        }
        int tilesDrawn = compositor.draw(framebuffer);
        timer.stop();
        long drawn = clock.nanos();
        present();
        long presented = clock.nanos();
        presentNanos = presented - drawn;
        compositor.presented(presented);
        listener.onPresent(tilesDrawn, uploaded - start, drawn - uploaded, presentNanos);
        long gpuNanos = timer.poll();
        if (gpuNanos >= 0) {
            listener.onGpuTime(gpuNanos);
        }
        return true;
    }

    /** Whether to render again at once: for the next slice, or for a frame that had to wait for the last. */
    boolean hasMoreToDo() {
        return sliced || slicer.isBusy();
    }

    /** Notes the last scene, and the frames that have come so far. */
    void markScene() {
        compositor.lags().forEach(SceneLag::mark);
    }

    /** False while something that is drawn in slices is older than those. If hurried, only the scene counts. */
    boolean hasCaughtUp(boolean hurried) {
        return compositor.lags().allMatch(lag -> lag.hasCaughtUp(hurried));
    }

    private void arrange(Scene scene, Viewport viewport, boolean repaint) {
        // A window that asks for a repaint may have had another size in between.
        boolean resized = !viewport.size().equals(framebuffer.size());
        if (resized) {
            // The surface may show the framebuffer once more, where a tile that went past it can be hours old.
            compositor.catchUp(framebuffer);
        }
        if (repaint || resized) {
            framebuffer = surface.resize(viewport.size());
            compositor.invalidate();
        }
        if (compositor.arrange(scene, viewport)) {
            // On the software path a timer would wake the driver's threads, which a plain copy does not need.
            timed = path == RenderPath.SHADER || compositor.tiles().anyEnhancedOrDewarped();
            askForPictures();
        }
    }

    private void askForPictures() {
        requestsStale = false;
        compositor.tiles().ask(path, path == RenderPath.SHADER && uploader.takesGpuFrames());
    }

    private void upload() {
        compositor.tiles().takeFrames(uploader);
        uploader.finish();
        if (requestsStale) {
            askForPictures();
        }
    }

    private void present() {
        surface.present(framebuffer, compositor.changed());
        if (!compositor.presentDirectTiles()) {
            compositor.invalidate();
            compositor.draw(framebuffer);
            surface.present(framebuffer, compositor.changed());
        }
        // The frame's fence. It keeps the driver from queueing frames, which would add delay that nobody measures.
        glFinish();
        ContextWatch.check();
        uploader.frameFinished();
        pool.frameFinished();
    }

    /** The wall as it was last presented. */
    Still read() {
        compositor.catchUp(framebuffer);
        return framebuffer.read();
    }

    /** Whether a wall frame costs only as much as has changed, so that nothing is gained by gathering pictures. */
    boolean showsPartsCheaply() {
        return surface instanceof Surface.BackBuffer;
    }

    /** The first that a tile has, or nothing. */
    String problem() {
        return compositor.problem();
    }

    /** Returns whether the order is over. */
    boolean attend(PhotoOrder order) {
        boolean over = order.attend(path, uploader, pool, video, clock);
        if (over) {
            // A clip is a thousand photos, and a still or hidden screen ends no frame that would free their textures.
            glFinish();
            pool.frameFinished();
        }
        return over;
    }

    /** Borrows the test picture, which is in dma-bufs. Returns why it cannot be read, if it cannot. */
    Optional<String> tryImport(Frame testPicture) {
        return DmaBufProof.of(testPicture, pool);
    }

    /** From the maps as they were last presented. */
    Pick pick(PickOrder order) {
        return compositor.pick(order);
    }

    @Override
    public void close() {
        direct.close();
        compositor.close();
        surface.close();
        timer.close();
        video.close();
        pool.close();
        uploader.close();
    }
}
