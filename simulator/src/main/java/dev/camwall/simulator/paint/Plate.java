package dev.camwall.simulator.paint;

import dev.camwall.simulator.paint.Damage.Region;
import java.util.Arrays;
import java.util.List;

/** What one lens sees: the set, painted once, and over it what moves. */
final class Plate {
    private static final int MIRROR_SHRINK = 4;

    final Canvas canvas;
    private final int[] setColours;
    private final float[] setNearness;

    Plate(Lens lens, Sketch set, Lighting lighting) {
        canvas = new Canvas(lens, lighting);
        paintSet(set, lighting);
        setColours = canvas.colours.clone();
        setNearness = canvas.raster.nearness.clone();
    }

    /** Replaces the last action. Returns where the samples may have changed, which at first is everywhere. */
    List<Region> show(Sketch action) {
        restoreSet();
        action.faces.forEach(canvas.raster::draw);
        canvas.colour(20, false);
        finish(action);
        return canvas.raster.damage.changed();
    }

    private void paintSet(Sketch set, Lighting lighting) {
        canvas.raster.damage.touchAll();
        set.faces.forEach(canvas.raster::draw);
        canvas.colour(4, true);
        if (set.faces.stream().anyMatch(face -> face.surface().gloss() > 0)) {
            Canvas mirror = new Canvas(canvas.lens.underground(MIRROR_SHRINK), lighting);
            mirror.raster.damage.touchAll();
            set.faces.stream()
                    .filter(face -> face.corners().stream().anyMatch(corner -> corner.y() > .05))
                    .forEach(mirror.raster::draw);
            mirror.colour(4, true);
            set.glows.forEach(glow -> Finish.glow(mirror, glow));
            Finish.reflect(canvas, mirror);
        }
        finish(set);
    }

    private void finish(Sketch sketch) {
        sketch.shades.forEach(shade -> Finish.shade(canvas, shade));
        sketch.glows.forEach(glow -> Finish.glow(canvas, glow));
    }

    private void restoreSet() {
        Raster raster = canvas.raster;
        for (Region area : raster.damage.painted()) {
            int count = area.right() - area.left();
            for (int row = area.top(); row < area.bottom(); row++) {
                int from = row * canvas.lens.width() + area.left();
                System.arraycopy(setColours, from, canvas.colours, from, count);
                System.arraycopy(setNearness, from, raster.nearness, from, count);
                Arrays.fill(raster.owners, from, from + count, (char) 0);
            }
        }
        raster.faces.clear();
        raster.damage.nextFrame();
    }
}
