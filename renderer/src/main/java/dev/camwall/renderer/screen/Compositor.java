package dev.camwall.renderer.screen;

import static org.lwjgl.opengl.GL31C.glFinish;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.ContextWatch;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.Request;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.overlay.Badge;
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
import org.jspecify.annotations.Nullable;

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
    private Viewport viewport = new Viewport(new Size(0, 0), 1, false);
    private Framebuffer framebuffer = Framebuffer.ofWindow(viewport.size());
    private @Nullable Badge badge;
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
        // A window that asks for a repaint may have had another size in between.
        if (repaint || !wantedViewport.size().equals(viewport.size())) {
            framebuffer = surface.resize(wantedViewport.size());
        }
        if (!wantedViewport.equals(viewport) || !wantedScene.equals(scene)) {
            arrange(wantedScene, wantedViewport);
        }
        long start = clock.nanos();
        upload();
        if (dirty.isEmpty() && !allDirty && badge != null) {
            return false;
        }
        long uploaded = clock.nanos();
        draw();
        long drawn = clock.nanos();
        surface.present(framebuffer, changed);
        // The frame's fence. It keeps the driver from queueing frames, which would add delay that nobody measures.
        glFinish();
        ContextWatch.check();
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

        // Another alert may be narrower, and uncover tiles and the gaps between them.
        allDirty |= !newViewport.equals(viewport) || !newScene.alert().equals(scene.alert());
        if (newScene.pulse() != scene.pulse()) {
            badge = null;
        }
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
        boolean badgeChanged = badge == null;
        Badge corner = layOut();
        if (overlay.startOverIfFull()) {
            allDirty = true;
            corner = layOut();
        }
        framebuffer.bind();
        Rect whole = Rect.of(viewport.size());
        if (allDirty) {
            framebuffer.clear(whole, Theme.BACKGROUND);
        }
        changed.clear();
        boolean badgeCovered = allDirty;
        for (int i = 0; i < dirty.size(); i++) {
            Rect painted = dirty.get(i).paint(framebuffer, video, overlay);
            changed.add(painted);
            badgeCovered |= !painted.intersection(corner.area()).isEmpty();
        }
        if (badgeChanged || badgeCovered) {
            overlay.queue(corner.drawing());
        }
        if (badgeChanged) {
            changed.add(corner.area());
        }
        overlay.paint(framebuffer);
        if (allDirty) {
            changed.clear();
            changed.add(whole);
            allDirty = false;
        }
    }

    private Badge layOut() {
        if (allDirty) {
            badge = null;
            views.forEach(TileView::invalidate);
            dirty.clear();
            dirty.addAll(views);
        }
        for (int i = 0; i < dirty.size(); i++) {
            dirty.get(i).layOut(overlay, viewport.scale());
        }
        if (badge == null) {
            badge = overlay.drawBadge(scene.alert(), scene.pulse(), viewport.size(), viewport.scale());
        }
        return badge;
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
