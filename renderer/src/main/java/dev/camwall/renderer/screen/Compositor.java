package dev.camwall.renderer.screen;

import static org.lwjgl.opengl.GL31C.glFinish;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.Request;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.pool.TextureUsage;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.upload.Uploader;
import dev.camwall.renderer.video.VideoPainter;
import dev.camwall.renderer.window.Display;
import dev.camwall.renderer.window.Viewport;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Draws the tiles that changed, and nothing else. It owns all of a context's GL objects. Render thread only. */
final class Compositor implements AutoCloseable {
    private final RenderPath path;
    private final NanoClock clock;
    private final ScreenListener listener;
    private final Uploader uploader;
    private final TexturePool pool;
    private final Surface surface;
    private final VideoPainter video;
    private final Overlay overlay;

    private final IdentityHashMap<TileTarget, TileView> viewByTarget = new IdentityHashMap<>();
    private final List<TileView> views = new ArrayList<>();
    private final List<TileView> dirty = new ArrayList<>();
    private final List<Rect> changed = new ArrayList<>();
    private Scene scene = Scene.EMPTY;
    private Viewport viewport = new Viewport(new Size(0, 0), 1);
    private Framebuffer framebuffer = Framebuffer.ofWindow(viewport.size());
    private boolean allDirty;
    private boolean requestsStale;

    Compositor(Display display, Driver driver, TextureUsage usage, NanoClock clock, ScreenListener listener) {
        this.path = driver.path();
        this.clock = clock;
        this.listener = listener;
        uploader = new Uploader(why -> {
            requestsStale = true;
            listener.onInteropFailed(why);
        });
        pool = new TexturePool(usage, uploader::forget);
        surface = Surface.of(display, driver.onGpu(), pool);
        video = VideoPainter.of(path);
        overlay = new Overlay(pool);
    }

    /** Returns whether anything was presented. */
    boolean render(Scene wantedScene, Viewport wantedViewport, boolean repaint) {
        allDirty |= repaint;
        if (!wantedViewport.equals(viewport) || !wantedScene.equals(scene)) {
            arrange(wantedScene, wantedViewport);
        }
        long start = clock.nanos();
        upload();
        if (dirty.isEmpty() && !allDirty) {
            return false;
        }
        long uploaded = clock.nanos();
        draw();
        long drawn = clock.nanos();
        surface.present(framebuffer, changed);
        // The frame's fence. It keeps the driver from queueing frames, which would add delay that nobody measures.
        glFinish();
        pool.frameFinished();
        long presented = clock.nanos();
        for (int i = 0; i < dirty.size(); i++) {
            dirty.get(i).presented(presented);
        }
        listener.onPresent(dirty.size(), uploaded - start, drawn - uploaded, presented - drawn);
        return true;
    }

    /** The wall as it was last presented. */
    Still read() {
        return framebuffer.read();
    }

    private void arrange(Scene newScene, Viewport newViewport) {
        if (!newViewport.size().equals(viewport.size())) {
            framebuffer = surface.resize(newViewport.size());
        }
        allDirty |= !newViewport.equals(viewport);
        scene = newScene;
        viewport = newViewport;
        IdentityHashMap<TileTarget, TileView> leaving = new IdentityHashMap<>(viewByTarget);
        viewByTarget.clear();
        views.clear();
        for (Tile tile : scene.tiles()) {
            Rect bounds = scene.grid().bounds(tile.cell(), viewport.size());
            if (bounds.isEmpty()) {
                continue;
            }
            TileView view = leaving.remove(tile.target());
            if (view == null) {
                view = new TileView(tile.target(), pool, bounds, tile.caption());
            }
            allDirty |= !bounds.equals(view.bounds());
            view.update(bounds, tile.caption());
            viewByTarget.put(tile.target(), view);
            views.add(view);
        }
        allDirty |= !leaving.isEmpty();
        leaving.values().forEach(TileView::close);
        askForPictures();
    }

    private void askForPictures() {
        requestsStale = false;
        boolean takesCuda = path == RenderPath.SHADER && uploader.takesCudaFrames();
        viewByTarget.forEach(
                (target, view) -> target.ask(new Request(view.bounds().size(), path, takesCuda)));
    }

    private void upload() {
        dirty.clear();
        for (int i = 0; i < views.size(); i++) {
            TileView view = views.get(i);
            view.takeFrame(uploader);
            if (view.isDirty()) {
                dirty.add(view);
            }
        }
        uploader.finish();
        if (requestsStale) {
            askForPictures();
        }
    }

    private void draw() {
        layOut();
        if (overlay.startOverIfFull()) {
            allDirty = true;
            layOut();
        }
        framebuffer.bind();
        Rect whole = Rect.of(viewport.size());
        if (allDirty) {
            framebuffer.clear(whole, Theme.BACKGROUND);
        }
        changed.clear();
        for (int i = 0; i < dirty.size(); i++) {
            changed.add(dirty.get(i).paint(framebuffer, video, overlay));
        }
        overlay.paint(framebuffer);
        if (allDirty) {
            changed.clear();
            changed.add(whole);
            allDirty = false;
        }
    }

    private void layOut() {
        if (allDirty) {
            views.forEach(TileView::invalidate);
            dirty.clear();
            dirty.addAll(views);
        }
        for (int i = 0; i < dirty.size(); i++) {
            dirty.get(i).layOut(overlay, viewport.scale());
        }
    }

    @Override
    public void close() {
        views.forEach(TileView::close);
        overlay.close();
        video.close();
        pool.close();
        uploader.close();
    }
}
