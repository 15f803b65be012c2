package dev.camwall.renderer.compose;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.overlay.Drawing;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.scene.Panel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The drawings of a scene's panels. Render thread only. */
final class PanelViews {
    private final List<Drawing> backToFront = new ArrayList<>();
    private Map<Panel, Drawing> drawings = Map.of();
    private List<Panel> laidOut = List.of();
    private List<Panel> wanted = List.of();
    private boolean stale;

    void update(List<Panel> panels) {
        wanted = panels;
        stale = !wanted.equals(laidOut);
    }

    boolean isStale() {
        return stale;
    }

    /** The glyphs in the atlas have gone, or the screen has another size. */
    void invalidate() {
        drawings = Map.of();
        stale = true;
    }

    /** Tells of each area where a panel has come or gone. */
    void layOut(Overlay overlay, Size screen, Consumer<Rect> changed) {
        if (!stale) {
            return;
        }
        Map<Panel, Drawing> leaving = new HashMap<>(drawings);
        drawings = new HashMap<>();
        backToFront.clear();
        for (Panel panel : wanted) {
            Drawing drawing = leaving.remove(panel);
            if (drawing == null) {
                drawing = overlay.draw(panel, screen);
                changed.accept(drawing.bounds());
            }
            drawings.put(panel, drawing);
            backToFront.add(drawing);
        }
        leaving.values().forEach(gone -> changed.accept(gone.bounds()));
        laidOut = wanted;
        stale = false;
    }

    /** Queues what lies over an area that has just been painted. */
    void queue(Rect painted, Overlay overlay) {
        for (int i = 0; i < backToFront.size(); i++) {
            overlay.queue(backToFront.get(i), painted);
        }
    }
}
