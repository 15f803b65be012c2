package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.map.MapTarget;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.PickOrder;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.pool.TexturePool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The map tiles of one context. With none, it holds no GL object and does no work. */
public final class MapViews implements AutoCloseable {
    private final Studio studio;
    private final List<MapView> views = new ArrayList<>();
    private Map<MapTarget, MapView> viewByTarget = Map.of();

    /** Borrows the pool and the overlay. */
    public MapViews(TexturePool pool, Overlay overlay, boolean onGpu) {
        studio = new Studio(pool, overlay, onGpu);
    }

    public void update(List<MapTile> tiles) {
        Map<MapTarget, MapView> leaving = new HashMap<>(viewByTarget);
        viewByTarget = new HashMap<>();
        views.clear();
        for (MapTile tile : tiles) {
            if (!tile.bounds().isEmpty()) {
                MapView kept = leaving.remove(tile.target());
                MapView view = kept == null ? new MapView(tile, studio) : kept;
                view.update(tile);
                viewByTarget.put(tile.target(), view);
                views.add(view);
            }
        }
        leaving.values().forEach(MapView::close);
        if (views.isEmpty()) {
            studio.close();
        }
    }

    public List<Rect> bounds() {
        return views.stream().map(MapView::bounds).toList();
    }

    /** Follows the grounds and goes on with the uploads. Returns whether any map is to be painted. */
    public boolean refresh() {
        boolean dirty = false;
        for (int i = 0; i < views.size(); i++) {
            views.get(i).refresh();
            dirty |= views.get(i).isDirty();
        }
        return dirty;
    }

    /** The glyphs in the atlas have gone, or the screen has another scale. */
    public void invalidate() {
        views.forEach(MapView::invalidate);
    }

    /** Makes the drawings that are missing. {@code wiped} says whether a tile's pixels are about to go. */
    public void layOut(Predicate<Rect> wiped, float scale) {
        for (int i = 0; i < views.size(); i++) {
            MapView view = views.get(i);
            if (wiped.test(view.bounds())) {
                view.repaint();
            }
            view.layOut(scale);
        }
    }

    /** Paints the maps that changed, tells of each one's area, and returns their number. The framebuffer stays bound. */
    public int paint(Framebuffer onto, Consumer<Rect> painted) {
        int count = 0;
        for (int i = 0; i < views.size(); i++) {
            MapView view = views.get(i);
            if (view.isDirty()) {
                view.paint(onto);
                painted.accept(view.bounds());
                count++;
            }
        }
        return count;
    }

    /** From the maps as they were last painted. */
    public Pick pick(PickOrder order) {
        MapView view = viewByTarget.get(order.target());
        return view == null ? Pick.NOTHING : view.pick(order.x(), order.y());
    }

    @Override
    public void close() {
        update(List.of());
    }
}
