package dev.camwall.simulator.paint;

import dev.camwall.simulator.model.DisplayList.Face;
import dev.camwall.simulator.model.DisplayList.Glow;
import dev.camwall.simulator.model.DisplayList.Shade;
import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.Vec;
import dev.camwall.simulator.paint.DirtyGrid.Region;
import java.util.List;

/** Touches laid over lit colours: joints, reflections, soft shadows and halos. */
final class PostEffects {
    private static final double JOINT_METRES = .022;
    /** A kerb this high still counts as the ground. */
    private static final double GROUND_METRES = .16;

    private PostEffects() {}

    /** Darkens the joints along one run of a face, and gives each tile a tone of its own. */
    static void joints(ColourBuffer buffer, Face face, int row, int first, int last) {
        Pinhole lens = buffer.lens;
        boolean level = Math.abs(face.normal().y()) > .7;
        Vec across = level ? new Vec(1, 0, 0) : Vec.UP.cross(face.normal()).unit();
        Vec along = level ? new Vec(0, 0, 1) : Vec.UP;
        Vec ray = lens.ray(first, row);
        Vec step = lens.right().times(1 / lens.focal());
        Vec middle = lens.ray((first + last) / 2, row);
        double slant = 1 / (.05 + Math.abs(middle.dot(face.normal())));
        double uBlur = (1 + slant * Math.abs(middle.dot(across))) / lens.focal();
        double vBlur = (1 + slant * Math.abs(middle.dot(along))) / lens.focal();
        double uEye = lens.eye().dot(across) + 1000;
        double vEye = lens.eye().dot(along) + 1000;
        double uRay = ray.dot(across);
        double vRay = ray.dot(along);
        double uStep = step.dot(across);
        double vStep = step.dot(along);
        double width = face.material().tileWidth() > 0 ? face.material().tileWidth() : 1e5;
        double height = face.material().tileHeight() > 0 ? face.material().tileHeight() : 1e5;
        for (int at = row * lens.width() + first; at <= row * lens.width() + last; at++) {
            double depth = 1 / buffer.raster.nearness[at];
            double u = (uEye + uRay * depth) / width;
            double v = (vEye + vRay * depth) / height;
            double joint = joint(u, width, uBlur * depth) + joint(v, height, vBlur * depth);
            int weight = (int) (256 - 14 * Noise.cell((int) u, (int) v) - 80 * (joint < 1 ? joint : 1));
            buffer.colours[at] = Rgb.dim(buffer.colours[at], weight);
            uRay += uStep;
            vRay += vStep;
        }
    }

    /** A joint narrower than a sample is spread and faded, lest it break up. */
    private static double joint(double tiles, double pitch, double blur) {
        double off = (.5 - Math.abs(tiles - (int) tiles - .5)) * pitch;
        double spread = blur > JOINT_METRES ? blur : JOINT_METRES;
        return off < spread ? (1 - off / spread) * JOINT_METRES / spread : 0;
    }

    /** Mixes the coarse view from under the ground into polished faces. Worn ones ripple it. */
    static void reflect(ColourBuffer buffer, ColourBuffer mirror) {
        int width = buffer.lens.width();
        int mirrorWidth = mirror.lens.width();
        double shrink = mirror.lens.focal() / buffer.lens.focal();
        Material[] materials = buffer.raster.faces.stream().map(Face::material).toArray(Material[]::new);
        for (int row = 0; row < buffer.lens.height(); row++) {
            int v = Math.min((int) (row * shrink * 256), (mirror.lens.height() - 1) * 256 - 1);
            for (int column = 0; column < width; column++) {
                int at = row * width + column;
                int owner = buffer.raster.owners[at];
                if (owner != 0 && materials[owner - 1].gloss() > 0) {
                    Material material = materials[owner - 1];
                    double wave = material.wear() < .3 ? 0 : Noise.smooth(column * .025, row * .4) - .5;
                    int u = Math.max(
                            0, Math.min((int) ((column + 22 * wave) * shrink * 256), (mirrorWidth - 1) * 256 - 1));
                    int seen = (v >> 8) * mirrorWidth + (u >> 8);
                    int upper = Rgb.mix(mirror.colours[seen], mirror.colours[seen + 1], u & 255);
                    int lower = Rgb.mix(
                            mirror.colours[seen + mirrorWidth], mirror.colours[seen + mirrorWidth + 1], u & 255);
                    int weight = (int) (256 * material.gloss() * (1 + .5 * wave));
                    buffer.colours[at] = Rgb.mix(buffer.colours[at], Rgb.mix(upper, lower, v & 255), weight);
                }
            }
        }
    }

    static void shade(ColourBuffer buffer, Shade shade) {
        Pinhole lens = buffer.lens;
        Vec along = shade.along();
        Vec across = Vec.UP.cross(along);
        double width = shade.halfWidth() + shade.blur();
        double length = shade.halfLength() + shade.blur();
        Vec front = shade.centre().plus(along, length);
        Vec back = shade.centre().plus(along, -length);
        Region area = buffer.raster.damage.touch(buffer.raster.project(List.of(
                front.plus(across, width),
                front.plus(across, -width),
                back.plus(across, -width),
                back.plus(across, width))));
        double drop = lens.eye().y() - shade.centre().y();
        double fade = 1 / (2 * shade.blur());
        for (int row = area.top(); row < area.bottom(); row++) {
            Vec ray = lens.ray(area.left(), row);
            double depth = -drop / ray.y();
            double limit = 1 / (depth * (1 - GROUND_METRES / drop));
            Vec offset = lens.eye().plus(ray, depth).minus(shade.centre());
            double u = offset.dot(across);
            double v = offset.dot(along);
            double uStep = lens.right().dot(across) * depth / lens.focal();
            double vStep = lens.right().dot(along) * depth / lens.focal();
            int end = row * lens.width() + area.right();
            for (int at = row * lens.width() + area.left(); at < end; at++, u += uStep, v += vStep) {
                if (buffer.raster.nearness[at] < limit && Math.abs(u) < width && Math.abs(v) < length) {
                    double cover = Noise.ease((width - Math.abs(u)) * fade) * Noise.ease((length - Math.abs(v)) * fade);
                    buffer.colours[at] = Rgb.dim(buffer.colours[at], (int) (256.5 - 256 * shade.strength() * cover));
                }
            }
        }
    }

    /** The halo lies behind whatever stands before its light. */
    static void glow(ColourBuffer buffer, Glow glow) {
        Pinhole lens = buffer.lens;
        Vec viewed = lens.view(glow.at());
        if (viewed.z() < 1 + glow.radius()) {
            return;
        }
        double x = lens.column(viewed);
        double y = lens.row(viewed);
        double radius = glow.radius() * lens.focal() / viewed.z();
        double limit = 1 / (viewed.z() - glow.radius());
        Region area = buffer.raster.damage.touch(
                List.of(new Vec(x - radius, y - radius, 0), new Vec(x + radius, y + radius, 0)));
        for (int row = area.top(); row < area.bottom(); row++) {
            for (int column = area.left(); column < area.right(); column++) {
                int at = row * lens.width() + column;
                double left = 1 - Math.sqrt((column - x) * (column - x) + (row - y) * (row - y)) / radius;
                if (left > 0 && buffer.raster.nearness[at] < limit) {
                    buffer.colours[at] =
                            Rgb.add(buffer.colours[at], Rgb.dim(glow.rgb(), (int) (256 * left * left * left)));
                }
            }
        }
    }
}
