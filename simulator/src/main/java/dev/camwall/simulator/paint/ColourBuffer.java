package dev.camwall.simulator.paint;

import dev.camwall.simulator.model.DisplayList.Face;
import dev.camwall.simulator.model.DisplayList.Form;
import dev.camwall.simulator.model.Vec;
import dev.camwall.simulator.paint.DirtyGrid.Region;

/** Colours a raster's samples. Light is worked out every few samples and blended in between. */
final class ColourBuffer {
    final Rasteriser raster;
    final Pinhole lens;
    final int[] colours;
    private final Lighting lighting;

    ColourBuffer(Pinhole lens, Lighting lighting) {
        this.lens = lens;
        this.lighting = lighting;
        raster = new Rasteriser(lens);
        colours = new int[raster.owners.length];
    }

    /** Colours the newly drawn faces, and if asked, the sky between them. */
    void colour(int lightStep, boolean sky) {
        char[] owners = raster.owners;
        for (Region area : raster.damage.painted()) {
            for (int row = area.top(); row < area.bottom(); row++) {
                int base = row * lens.width();
                int end = base + area.right();
                for (int from = base + area.left(), to = from; from < end; from = to) {
                    char owner = owners[from];
                    while (to < end && owners[to] == owner) {
                        to++;
                    }
                    if (owner != 0 || sky) {
                        colourRun(owner, row, from - base, to - base - 1, lightStep);
                    }
                }
            }
        }
    }

    private void colourRun(int owner, int row, int first, int last, int lightStep) {
        int base = row * lens.width();
        Vec rowStart = lens.ray(0, row);
        Face face = owner == 0 ? null : raster.faces.get(owner - 1);
        if (face != null && last - first < 6 && face.form() == Form.CURVED) {
            int colour = colourAt(owner, rowStart, (first + last) / 2, base);
            for (int at = base + first; at <= base + last; at++) {
                colours[at] = colour;
            }
            return;
        }
        int left = colourAt(owner, rowStart, first, base);
        colours[base + first] = left;
        for (int from = first; from < last; from += lightStep) {
            int count = Math.min(lightStep, last - from);
            int right = colourAt(owner, rowStart, from + count, base);
            int share = 65536 / count + 1;
            for (int step = 1; step <= count; step++) {
                colours[base + from + step] = Rgb.mix(left, right, (step * share) >> 8);
            }
            left = right;
        }
        if (face != null && face.material().hasJoints()) {
            PostEffects.joints(this, face, row, first, last);
        }
    }

    private int colourAt(int owner, Vec rowStart, int column, int base) {
        Vec ray = rowStart.plus(lens.right(), column / lens.focal());
        if (owner == 0) {
            return lighting.skyAt(ray);
        }
        double depth = 1 / raster.nearness[base + column];
        return lighting.colourAt(raster.faces.get(owner - 1), lens.eye().plus(ray, depth), depth);
    }
}
