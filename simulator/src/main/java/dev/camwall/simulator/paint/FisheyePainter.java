package dev.camwall.simulator.paint;

import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.DisplayList;
import dev.camwall.simulator.model.Vec;
import dev.camwall.simulator.paint.DirtyGrid.Region;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.ArrayList;
import java.util.List;

/**
 * Paints a scene through an equidistant lens of 180 degrees that looks straight down, with z at the top of the picture
 * and x to its right. Five pinhole lenses share the view, as the bottom and the sides of half a cube. One thread uses
 * it.
 */
public final class FisheyePainter {
    /** Samples to a pixel, each way, in the middle of a pinhole's view. Towards its edges there are more. */
    private static final double DENSITY = 1.3;

    private static final int SQUARE = 16;
    private static final List<Vec> SIDES = List.of(v(0, 0, 1), v(1, 0, 0), v(0, 0, -1), v(-1, 0, 0));

    private final AnimatedScene scene;
    private final YuvPicture picture;
    private final double radius;
    /** One for each of the sides, and then the bottom. */
    private final List<SceneView> views = new ArrayList<>();

    private final DirtyGrid damage;
    /** For each pixel, the index of its view in the top three bits, then its first sample, then two 3-bit fractions. */
    private final int[] sources;

    public FisheyePainter(AnimatedScene scene, YuvPicture picture) {
        this.scene = scene;
        this.picture = picture;
        radius = picture.height() / 2.0;
        DisplayList set = DisplayList.of(scene.atmosphere(), scene.set());
        Lighting lighting = new Lighting(scene.atmosphere(), set, scene.target(), reach(set, scene.target()));
        double focal = DENSITY * radius / (Math.PI / 2);
        double dip = Math.PI / 8;
        for (Vec side : SIDES) {
            Vec forward = side.times(Math.cos(dip)).plus(Vec.UP, -Math.sin(dip));
            views.add(new SceneView(
                    lens(forward, Vec.UP.cross(side), focal, 1 / Math.cos(dip), Math.tan(dip)), set, lighting));
        }
        views.add(new SceneView(lens(v(0, -1, 0), v(1, 0, 0), focal, 1, 1), set, lighting));
        sources = new int[picture.width() * picture.height()];
        for (int at = 0; at < sources.length; at++) {
            sources[at] = sourceOf(at % picture.width(), at / picture.width());
        }
        damage = new DirtyGrid(picture.width(), picture.height());
        damage.touchAll();
    }

    /** Brings the picture to a time in the loop, from 0 to 1. */
    public void paint(double time) {
        DisplayList action =
                DisplayList.of(scene.atmosphere(), world -> scene.action().accept(world, time));
        for (SceneView view : views) {
            view.show(action).forEach(strip -> touch(view.buffer.lens, strip));
        }
        damage.painted().forEach(this::develop);
        damage.nextFrame();
    }

    private static double reach(DisplayList set, Vec centre) {
        return set.faces().stream()
                .flatMap(face -> face.corners().stream())
                .mapToDouble(corner -> corner.minus(centre).length())
                .max()
                .orElse(1);
    }

    /** The margin gives each sample that is read a neighbour. */
    private Pinhole lens(Vec forward, Vec right, double focal, double halfWidth, double halfHeight) {
        int width = 2 * (int) (focal * halfWidth + 3);
        int height = 2 * (int) (focal * halfHeight + 3);
        return new Pinhole(scene.eye(), right, forward.cross(right), forward, focal, width, height);
    }

    /** Returns -1 outside the round picture. */
    private int sourceOf(int x, int y) {
        double right = x + .5 - picture.width() / 2.0;
        double up = radius - y - .5;
        double off = Math.sqrt(right * right + up * up);
        if (off > radius) {
            return -1;
        }
        double down = off / Math.tan(off / radius * Math.PI / 2);
        int side = Math.abs(up) > Math.abs(right) ? (up > 0 ? 0 : 2) : (right > 0 ? 1 : 3);
        int view = down > Math.max(Math.abs(up), Math.abs(right)) ? SIDES.size() : side;
        Pinhole lens = views.get(view).buffer.lens;
        Vec seen = lens.view(scene.eye().plus(v(right, -down, up), 1));
        int column = (int) (8 * (lens.column(seen) - .5) + .5);
        int row = (int) (8 * (lens.row(seen) - .5) + .5);
        return view << 29 | ((row >> 3) * lens.width() + (column >> 3)) << 6 | (column & 7) << 3 | (row & 7);
    }

    /** A strip bends on its way into the picture, but each of its squares hardly does. */
    private void touch(Pinhole lens, Region strip) {
        for (int left = strip.left(); left < strip.right(); left += SQUARE) {
            damage.touch(List.of(
                    pixelOf(lens.ray(left - 4, strip.top() - 4)),
                    pixelOf(lens.ray(left + SQUARE + 3, strip.top() - 4)),
                    pixelOf(lens.ray(left - 4, strip.bottom() + 3)),
                    pixelOf(lens.ray(left + SQUARE + 3, strip.bottom() + 3))));
        }
    }

    private Vec pixelOf(Vec ray) {
        double level = Math.sqrt(ray.x() * ray.x() + ray.z() * ray.z());
        double scale = radius * Math.atan2(level, -ray.y()) / (Math.PI / 2) / level;
        return v(picture.width() / 2.0 + scale * ray.x(), radius - scale * ray.z(), 0);
    }

    private void develop(Region area) {
        for (int y = area.top(); y < area.bottom(); y += 2) {
            for (int x = area.left(); x < area.right(); x += 2) {
                int upper = y * picture.width() + x;
                int lower = upper + picture.width();
                picture.setQuad(x, y, pixel(upper), pixel(upper + 1), pixel(lower), pixel(lower + 1));
            }
        }
    }

    private int pixel(int at) {
        int source = sources[at];
        if (source == -1) {
            return 0;
        }
        ColourBuffer buffer = views.get(source >>> 29).buffer;
        int upper = source << 3 >>> 9;
        int lower = upper + buffer.lens.width();
        int across = (source >> 3 & 7) * 32;
        return Rgb.mix(
                Rgb.mix(buffer.colours[upper], buffer.colours[upper + 1], across),
                Rgb.mix(buffer.colours[lower], buffer.colours[lower + 1], across),
                (source & 7) * 32);
    }
}
