package dev.camwall.renderer.compose;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.PickOrder;
import dev.camwall.renderer.map.draw.MapDisplays;
import dev.camwall.renderer.overlay.Badge;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.slice.SceneLag;
import dev.camwall.renderer.slice.Slicer;
import dev.camwall.renderer.video.VideoPainter;
import dev.camwall.renderer.window.Viewport;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the tiles that changed, and nothing else, into pixels that last from frame to frame. Render thread only. */
public final class Compositor implements AutoCloseable {
    private final Overlay overlay;
    private final TileViews tiles;
    private final VideoPainter video;
    private final DirectTiles direct;
    private final MapDisplays maps;
    private final PanelViews panels = new PanelViews();
    private final PanelImages images;
    private final Damage damage = new Damage();
    private final RepaintMarks repaints = new RepaintMarks();
    /** By the tiles that are drawn, and by the maps. */
    private final List<Rect> occupied = new ArrayList<>();

    private final List<TileView> dirty = new ArrayList<>();
    private final List<Rect> changed = new ArrayList<>();
    private Scene scene = Scene.empty(new Size(0, 0));
    private Viewport viewport = new Viewport(new Size(0, 0), 1, false, true);
    private @Nullable Badge badge;
    private boolean allDirty;
    private String problem = "";

    /** Borrows the pool, the painter, the direct tiles and the slicer. */
    public Compositor(
            TexturePool pool, VideoPainter video, DirectTiles direct, Slicer slicer, RenderPath path, boolean onGpu) {
        this.direct = direct;
        this.video = video;
        tiles = new TileViews(pool, video, direct, slicer);
        images = new PanelImages(pool);
        overlay = new Overlay(pool, path == RenderPath.SOFTWARE && !onGpu);
        maps = new MapDisplays(pool, overlay, slicer, onGpu);
    }

    public TileViews tiles() {
        return tiles;
    }

    /** The framebuffer has lost its pixels. */
    public void invalidate() {
        allDirty = true;
    }

    /** Returns whether the scene or the viewport is new. */
    public boolean arrange(Scene newScene, Viewport newViewport) {
        if (newViewport.equals(viewport) && newScene.equals(scene)) {
            return false;
        }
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
        tiles.update(scene.tiles());
        maps.update(scene.maps());

        Set<Rect> vacated = new HashSet<>(occupied);
        occupied.clear();
        tiles.drawn().forEach(view -> occupied.add(view.bounds()));
        occupied.addAll(maps.bounds());
        occupied.forEach(vacated::remove);
        allDirty |= !vacated.isEmpty();
        return true;
    }

    /** Call after the uploads. Returns whether there is anything to draw. */
    public boolean refresh() {
        allDirty |= overlay.hasNewFonts();
        tiles.followSlices();
        boolean mapsDirty = maps.refresh(viewport.scale());
        return mapsDirty || tiles.anyDirty() || allDirty || badge == null || panels.isStale();
    }

    /** Of the tiles and maps that are drawn in slices. */
    public Stream<SceneLag> lags() {
        return Stream.concat(tiles.lags(), maps.lags());
    }

    /** Returns how many tiles and maps it drew. */
    public int draw(Framebuffer framebuffer) {
        return draw(framebuffer, !scene.showsRepaints());
    }

    /** Between wall frames. Gives the framebuffer the tiles that went past it, so that it holds what the window shows. */
    public void catchUp(Framebuffer framebuffer) {
        tiles.drawn().forEach(TileView::catchUp);
        if (tiles.anyDirty()) {
            draw(framebuffer, false);
        }
    }

    private int draw(Framebuffer framebuffer, boolean mayBypass) {
        boolean badgeChanged = badge == null;
        Badge corner = layOut();
        if (overlay.startOverIfFull()) {
            allDirty = true;
            corner = layOut();
        }
        for (int i = 0; mayBypass && i < dirty.size(); i++) {
            bypass(dirty.get(i), corner);
        }
        framebuffer.bind();
        changed.clear();
        for (int i = 0; i < damage.parts().size(); i++) {
            framebuffer.clear(damage.parts().get(i), Theme.BACKGROUND);
            changed.add(damage.parts().get(i));
        }
        for (int i = 0; i < dirty.size(); i++) {
            if (dirty.get(i).isDirty()) {
                notePainted(dirty.get(i).paint(framebuffer, video, overlay));
            }
        }
        int mapsDrawn = maps.paint(framebuffer, this::notePainted);
        problem = tiles.problem();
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
        images.paint(changed, framebuffer);
        if (scene.showsRepaints()) {
            repaints.draw(changed, framebuffer);
        }
        damage.clear();
        allDirty = false;
        return dirty.size() + mapsDrawn;
    }

    /** If the tile is a plain copy, paints what lies over it onto the worker's buffer, and has that sent to the window. */
    private void bypass(TileView view, Badge corner) {
        DirectTiles.Part part = view.plainCopy(video);
        if (part == null || !direct.canShow(part.pixels()) || images.overlaps(part.shown())) {
            return;
        }
        view.bypass(part.shown(), overlay);
        panels.queue(part.shown(), overlay);
        overlay.queue(corner.drawing(), part.shown());
        overlay.paint(part.pixels(), part.area());
        direct.add(part);
    }

    /** Call once the framebuffer's changes are presented. Returns false if tiles are missing from the window. */
    public boolean presentDirectTiles() {
        boolean shown = direct.present(!changed.isEmpty());
        overlay.restorePictures();
        return shown;
    }

    /** What the last {@link #draw} painted in the framebuffer. */
    public List<Rect> changed() {
        return changed;
    }

    /** That is now on the screen. */
    public void presented(long nowNanos) {
        for (int i = 0; i < dirty.size(); i++) {
            dirty.get(i).presented(nowNanos);
        }
    }

    /** The first that a tile had then, or nothing. */
    public String problem() {
        return problem;
    }

    public Pick pick(PickOrder order) {
        return maps.pick(order);
    }

    private void notePainted(Rect area) {
        if (!damage.covers(area)) {
            changed.add(area);
        }
    }

    /** Finds what must be painted besides the tiles with news, and makes the drawings that are missing. */
    private Badge layOut() {
        List<TileView> views = tiles.drawn();
        if (allDirty) {
            badge = null;
            panels.invalidate();
            views.forEach(TileView::invalidate);
            maps.invalidate();
            damage.add(Rect.of(viewport.size()), List.of());
        }
        if (panels.isStale()) {
            images.update(scene.panels());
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
        tiles.close();
        maps.close();
        images.close();
        overlay.close();
    }
}
