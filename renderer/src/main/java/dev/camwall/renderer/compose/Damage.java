package dev.camwall.renderer.compose;

import dev.camwall.renderer.geometry.Rect;
import java.util.ArrayList;
import java.util.List;

/** Parts of the screen to paint afresh from the background up. They never overlap, so nothing is blended twice. */
final class Damage {
    private final List<Rect> parts = new ArrayList<>();

    /** The part grows until it cuts through no tile, as a tile is painted whole. */
    void add(Rect wanted, List<Rect> tiles) {
        if (wanted.isEmpty()) {
            return;
        }
        Rect part = wanted;
        for (Rect before = null; !part.equals(before); ) {
            before = part;
            for (Rect tile : tiles) {
                part = part.overlaps(tile) ? part.union(tile) : part;
            }
            for (int i = parts.size() - 1; i >= 0; i--) {
                part = part.overlaps(parts.get(i)) ? part.union(parts.remove(i)) : part;
            }
        }
        parts.add(part);
    }

    boolean covers(Rect tile) {
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).overlaps(tile)) {
                return true;
            }
        }
        return false;
    }

    List<Rect> parts() {
        return parts;
    }

    void clear() {
        parts.clear();
    }
}
