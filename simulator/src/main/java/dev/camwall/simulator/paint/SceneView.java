package dev.camwall.simulator.paint;

import dev.camwall.simulator.model.DisplayList;
import dev.camwall.simulator.paint.DirtyGrid.Region;
import java.util.Arrays;
import java.util.List;

/** What one lens sees: the set, painted once, and over it what moves. */
final class SceneView {
    private static final int MIRROR_SHRINK = 4;

    final ColourBuffer buffer;
    private final int[] setColours;
    private final float[] setNearness;

    SceneView(Pinhole lens, DisplayList set, Lighting lighting) {
        buffer = new ColourBuffer(lens, lighting);
        paintSet(set, lighting);
        setColours = buffer.colours.clone();
        setNearness = buffer.raster.nearness.clone();
    }

    /** Replaces the last action. Returns where the samples may have changed, which at first is everywhere. */
    List<Region> show(DisplayList action) {
        restoreSet();
        action.faces().forEach(buffer.raster::draw);
        buffer.colour(20, false);
        finish(action);
        return buffer.raster.damage.changed();
    }

    private void paintSet(DisplayList set, Lighting lighting) {
        buffer.raster.damage.touchAll();
        set.faces().forEach(buffer.raster::draw);
        buffer.colour(4, true);
        if (set.faces().stream().anyMatch(face -> face.material().gloss() > 0)) {
            ColourBuffer mirror = new ColourBuffer(buffer.lens.underground(MIRROR_SHRINK), lighting);
            mirror.raster.damage.touchAll();
            set.faces().stream()
                    .filter(face -> face.corners().stream().anyMatch(corner -> corner.y() > .05))
                    .forEach(mirror.raster::draw);
            mirror.colour(4, true);
            set.glows().forEach(glow -> PostEffects.glow(mirror, glow));
            PostEffects.reflect(buffer, mirror);
        }
        finish(set);
    }

    private void finish(DisplayList list) {
        list.shades().forEach(shade -> PostEffects.shade(buffer, shade));
        list.glows().forEach(glow -> PostEffects.glow(buffer, glow));
    }

    private void restoreSet() {
        Rasteriser raster = buffer.raster;
        for (Region area : raster.damage.painted()) {
            int count = area.right() - area.left();
            for (int row = area.top(); row < area.bottom(); row++) {
                int from = row * buffer.lens.width() + area.left();
                System.arraycopy(setColours, from, buffer.colours, from, count);
                System.arraycopy(setNearness, from, raster.nearness, from, count);
                Arrays.fill(raster.owners, from, from + count, (char) 0);
            }
        }
        raster.faces.clear();
        raster.damage.nextFrame();
    }
}
