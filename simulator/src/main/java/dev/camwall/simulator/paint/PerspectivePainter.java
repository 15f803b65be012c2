package dev.camwall.simulator.paint;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.DisplayList;
import dev.camwall.simulator.paint.DirtyGrid.Region;
import dev.camwall.simulator.picture.YuvPicture;

/** Paints a scene's set once, and then for each frame only what moves. One thread uses it. */
public final class PerspectivePainter {
    /** Out of 256: surveillance cameras wash colours out a little. */
    private static final int MUTING = 40;

    private final AnimatedScene scene;
    private final Atmosphere atmosphere;
    private final YuvPicture picture;
    /** Samples to a pixel, each way. Large pictures do without the antialiasing, to save heap. */
    private final int density;

    private final SceneView view;

    /** The variation is the scene's mirror image, in the evening. */
    public PerspectivePainter(AnimatedScene scene, boolean variation, YuvPicture picture) {
        this.scene = scene;
        this.picture = picture;
        atmosphere = variation ? scene.atmosphere().evening() : scene.atmosphere();
        density = picture.width() * picture.height() <= 1280 * 720 ? 2 : 1;
        Pinhole lens = Pinhole.aim(
                scene.eye(), scene.target(), scene.fovDegrees(), picture.width() * density, picture.height() * density);
        DisplayList set = DisplayList.of(atmosphere, scene.set());
        Lighting lighting = new Lighting(
                atmosphere,
                set,
                scene.target(),
                1.4 * scene.target().minus(scene.eye()).length());
        view = new SceneView(variation ? lens.flipped() : lens, set, lighting);
    }

    /** Brings the picture to a time in the loop, from 0 to 1. */
    public void paint(double time) {
        DisplayList action = DisplayList.of(atmosphere, world -> scene.action().accept(world, time));
        view.show(action).forEach(this::develop);
    }

    /** Averages samples into pixels, darkening the corners as a lens does. */
    private void develop(Region area) {
        for (int y = area.top() / density; y < area.bottom() / density; y += 2) {
            double down = 2.0 * y / picture.height() - 1;
            for (int x = area.left() / density; x < area.right() / density; x += 2) {
                double across = 2.0 * x / picture.width() - 1;
                double off = across * across + .7 * down * down;
                int weight = (int) (256 - off * (26 + 18 * off));
                picture.setQuad(
                        x,
                        y,
                        pixel(x, y, weight),
                        pixel(x + 1, y, weight),
                        pixel(x, y + 1, weight),
                        pixel(x + 1, y + 1, weight));
            }
        }
    }

    private int pixel(int x, int y, int weight) {
        ColourBuffer buffer = view.buffer;
        int[] samples = buffer.colours;
        int upper = (y * buffer.lens.width() + x) * density;
        int lower = upper + (density - 1) * buffer.lens.width();
        int a = samples[upper];
        int b = samples[upper + density - 1];
        int c = samples[lower];
        int d = samples[lower + density - 1];
        int redBlue = (((a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff)) >> 2) & 0xff00ff;
        int green = ((a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) >> 2;
        int rgb = (((redBlue * weight) >>> 8) & 0xff00ff) | (((green * weight) >>> 8) & 0xff00);
        return Rgb.mix(rgb, Rgb.grey(rgb), atmosphere.infrared() ? 256 : MUTING);
    }
}
