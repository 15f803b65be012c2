package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.map.MapTarget;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.PickOrder;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.slice.SceneLag;
import dev.camwall.renderer.slice.Slicer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The map tiles of one context. With none, it holds no GL object and does no work. */
public final class MapDisplays implements AutoCloseable {
    private final Studio studio;
    private final List<MapDisplay> displays = new ArrayList<>();
    private Map<MapTarget, MapDisplay> displayByTarget = Map.of();

    /** Borrows the pool, the overlay and the slicer. */
    public MapDisplays(TexturePool pool, Overlay overlay, Slicer slicer, boolean onGpu) {
        studio = new Studio(pool, overlay, slicer, onGpu);
    }

    public void update(List<MapTile> tiles) {
        Map<MapTarget, MapDisplay> leaving = new HashMap<>(displayByTarget);
        displayByTarget = new HashMap<>();
        displays.clear();
        for (MapTile tile : tiles) {
            if (!tile.bounds().isEmpty()) {
                MapDisplay kept = leaving.remove(tile.target());
                MapDisplay display = kept == null ? new MapDisplay(tile, studio) : kept;
                display.update(tile);
                displayByTarget.put(tile.target(), display);
                displays.add(display);
            }
        }
        leaving.values().forEach(MapDisplay::close);
        if (displays.isEmpty()) {
            studio.close();
        }
    }

    public List<Rect> bounds() {
        return displays.stream().map(MapDisplay::bounds).toList();
    }

    /** Follows the grounds and goes on with the uploads. Returns whether any map is to be painted. */
    public boolean refresh(float scale) {
        boolean dirty = false;
        for (int i = 0; i < displays.size(); i++) {
            displays.get(i).refresh(scale);
            dirty |= displays.get(i).isDirty();
        }
        return dirty;
    }

    public Stream<SceneLag> lags() {
        return displays.stream().map(MapDisplay::lag);
    }

    /** The glyphs in the atlas have gone, or the screen has another scale. */
    public void invalidate() {
        displays.forEach(MapDisplay::invalidate);
    }

    /** Makes the drawings that are missing. {@code wiped} says whether a tile's pixels are about to go. */
    public void layOut(Predicate<Rect> wiped, float scale) {
        for (int i = 0; i < displays.size(); i++) {
            MapDisplay display = displays.get(i);
            if (wiped.test(display.bounds())) {
                display.repaint();
            }
            display.layOut(scale);
        }
    }

    /** Paints the maps that changed, tells of each one's area, and returns their number. The framebuffer stays bound. */
    public int paint(Framebuffer onto, Consumer<Rect> painted) {
        int count = 0;
        for (int i = 0; i < displays.size(); i++) {
            MapDisplay display = displays.get(i);
            if (display.isDirty()) {
                display.paint(onto);
                painted.accept(display.bounds());
                count++;
            }
        }
        return count;
    }

    /** From the maps as they were last painted. */
    public Pick pick(PickOrder order) {
        MapDisplay display = displayByTarget.get(order.target());
        return display == null ? Pick.NOTHING : display.pick(order.x(), order.y());
    }

    @Override
    public void close() {
        update(List.of());
    }
}
