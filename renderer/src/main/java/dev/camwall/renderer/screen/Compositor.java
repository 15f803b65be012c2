package dev.camwall.renderer.screen;

import static org.lwjgl.opengl.GL31C.glFinish;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.ContextWatch;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.GpuTimer;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.PickOrder;
import dev.camwall.renderer.map.draw.MapDisplays;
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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
    private final Showings showings;
    private final MapDisplays maps;

    private final PanelViews panels = new PanelViews();
    private final Damage damage = new Damage();
    private final GpuTimer timer = new GpuTimer();
    private final RepaintMarks repaints = new RepaintMarks();

    /** Those that are drawn. */
    private final List<TileView> views = new ArrayList<>();

    /** Of those, and of the maps. */
    private final List<Rect> occupied = new ArrayList<>();

    private final List<TileView> dirty = new ArrayList<>();
    private final List<Rect> changed = new ArrayList<>();
    private Scene scene = Scene.empty(new Size(0, 0));
    private Viewport viewport = new Viewport(new Size(0, 0), 1, false, true);
    private Framebuffer framebuffer = Framebuffer.ofWindow(viewport.size());
    private @Nullable Badge badge;
    private boolean allDirty;
    private boolean requestsStale;
    private boolean timed;
    private String problem = "";

    Compositor(Display display, Driver driver, TextureUsage usage, NanoClock clock, ScreenListener listener) {
        this.path = driver.path();
        this.clock = clock;
        this.listener = listener;
        uploader = new Uploader(path, why -> {
            requestsStale = true;
            listener.onInteropFailed(why);
        });
        pool = new TexturePool(usage, uploader::forget);
        surface = Surface.of(display, driver.onGpu(), pool);
        video = new VideoPainter(path, pool);
        showings = new Showings(pool, video);
        overlay = new Overlay(pool, path == RenderPath.SOFTWARE && !driver.onGpu());
        maps = new MapDisplays(pool, overlay, driver.onGpu());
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
        boolean mapsDirty = maps.refresh();
        if (dirty.isEmpty() && !mapsDirty && !allDirty && badge != null && !panels.isStale()) {
            return false;
        }
        long uploaded = clock.nanos();
        if (timed) {
            timer.start();
        }
        int tilesDrawn = draw();
        timer.stop();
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
        listener.onPresent(tilesDrawn, uploaded - start, drawn - uploaded, presented - drawn);
        long gpuNanos = timer.poll();
        if (gpuNanos >= 0) {
            listener.onGpuTime(gpuNanos);
        }
        return true;
    }

    /** The wall as it was last presented. */
    Still read() {
        return framebuffer.read();
    }

    /** The first that a tile has, or nothing. */
    String problem() {
        return problem;
    }

    /** Returns whether the order is over. */
    boolean attend(PhotoOrder order) {
        return order.attend(path, uploader, pool, video);
    }

    /** From the maps as they were last presented. */
    Pick pick(PickOrder order) {
        return maps.pick(order);
    }

    private void arrange(Scene newScene, Viewport newViewport) {
        // Another alert may be narrower, and uncover tiles and the gaps between them.
        allDirty |= !newViewport.equals(viewport)
                || !newScene.alert().equals(scene.alert())
                || newScene.showsRepaints() != scene.showsRepaints();
        if (newScene.pulse() != scene.pulse()) {
            badge = null;
        }
        scene = newScene;
        viewport = newViewport;
        panels.update(scene.panels());
        Set<Rect> vacated = new HashSet<>(occupied);
        occupied.clear();
        views.clear();
        for (TileView view : showings.arrange(scene.tiles())) {
            if (view.isDrawn()) {
                views.add(view);
                occupied.add(view.bounds());
            }
        }
        maps.update(scene.maps());
        occupied.addAll(maps.bounds());
        occupied.forEach(vacated::remove);
        allDirty |= !vacated.isEmpty();
        // On the software path a timer would wake the driver's threads, which a plain copy does not need.
        timed = path == RenderPath.SHADER
                || views.stream()
                        .anyMatch(view -> !view.tile().treatment().isPlain()
                                || view.tile().projection().isDewarped());
        askForPictures();
    }

    private void askForPictures() {
        requestsStale = false;
        boolean takesCuda = path == RenderPath.SHADER && uploader.takesCudaFrames();
        showings.ask(path, takesCuda);
    }

    private void upload() {
        dirty.clear();
        showings.takeFrames(uploader);
        for (int i = 0; i < views.size(); i++) {
            TileView view = views.get(i);
            if (view.isDirty()) {
                dirty.add(view);
            }
        }
        uploader.finish();
        if (requestsStale) {
            askForPictures();
        }
    }

    /** Returns how many tiles and maps it drew. */
    private int draw() {
        boolean badgeChanged = badge == null;
        Badge corner = layOut();
        if (overlay.startOverIfFull()) {
            allDirty = true;
            corner = layOut();
        }
        framebuffer.bind();
        changed.clear();
        for (int i = 0; i < damage.parts().size(); i++) {
            framebuffer.clear(damage.parts().get(i), Theme.BACKGROUND);
            changed.add(damage.parts().get(i));
        }
        for (int i = 0; i < dirty.size(); i++) {
            notePainted(dirty.get(i).paint(framebuffer, video, overlay));
        }
        int mapsDrawn = maps.paint(framebuffer, this::notePainted);
        problem = "";
        for (int i = 0; i < views.size() && problem.isEmpty(); i++) {
            problem = views.get(i).problem();
        }
        boolean badgeCovered = false;
        for (int i = 0; i < changed.size(); i++) {
            panels.queue(changed.get(i), overlay);
            badgeCovered |= changed.get(i).overlaps(corner.area());
        }
        if (badgeChanged || badgeCovered) {
            overlay.queue(corner.drawing(), corner.area());
        }
        if (badgeChanged && !allDirty) {
            changed.add(corner.area());
        }
        overlay.paint(framebuffer);
        if (scene.showsRepaints()) {
            repaints.draw(changed, framebuffer);
        }
        damage.clear();
        allDirty = false;
        return dirty.size() + mapsDrawn;
    }

    private void notePainted(Rect area) {
        if (!damage.covers(area)) {
            changed.add(area);
        }
    }

    /** Finds what must be painted besides the tiles with news, and makes the drawings that are missing. */
    private Badge layOut() {
        if (allDirty) {
            badge = null;
            panels.invalidate();
            views.forEach(TileView::invalidate);
            maps.invalidate();
            damage.add(Rect.of(viewport.size()), List.of());
        }
        if (panels.isStale()) {
            panels.layOut(overlay, viewport.size(), area -> damage.add(area, occupied));
        }
        for (int i = 1; i < views.size(); i++) {
            TileView view = views.get(i);
            if (view.tile().layer() == Tile.Layer.INSET
                    && (view.isDirty() || views.get(i - 1).isDirty())) {
                damage.add(view.bounds(), occupied);
            }
        }
        dirty.clear();
        for (int i = 0; i < views.size(); i++) {
            TileView view = views.get(i);
            if (damage.covers(view.bounds())) {
                view.repaint();
            }
            if (view.isDirty()) {
                view.layOut(overlay, viewport.scale());
                dirty.add(view);
            }
        }
        maps.layOut(damage::covers, viewport.scale());
        if (badge == null) {
            badge = overlay.drawBadge(scene.alert(), scene.pulse(), viewport.size(), viewport.scale());
        }
        return badge;
    }

    @Override
    public void close() {
        showings.close();
        maps.close();
        timer.close();
        overlay.close();
        video.close();
        pool.close();
        uploader.close();
    }
}
