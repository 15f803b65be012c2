package dev.camwall.benchmark.scene;

import static dev.camwall.benchmark.scene.Texture.mix;
import static dev.camwall.benchmark.scene.Texture.unit;

import dev.camwall.simulator.prop.Motion;
import java.nio.file.Path;

/**
 * A figure that comes round a corner at a walking pace, and stands still after some seconds. It is half in view at
 * {@link Scene#EVENT}. Lengths are pixels.
 *
 * @param corner the column that hides it until then, which may be the picture's edge
 * @param degrees its heading: 0 is to the right, and 90 down
 */
record Walker(int height, float shade, int corner, int feet, double degrees, double walkSeconds) implements Layer {
    /** 1.4 m/s for someone of 1.75 m. */
    private static final double HEIGHTS_PER_SECOND = .8;

    @Override
    public Painter open(Path footageFolder) {
        return this::paint;
    }

    private void paint(float[] luma, double seconds) {
        double walked = Math.min(seconds - Scene.EVENT, walkSeconds);
        if (walked < -2) {
            return;
        }
        double across = Math.cos(Math.toRadians(degrees));
        double middle = corner + across * walked * HEIGHTS_PER_SECOND * height;
        double ground = feet + Math.sin(Math.toRadians(degrees)) * walked * HEIGHTS_PER_SECOND * height;
        double swing = Motion.wave(walked);
        int left = Math.max(across > 0 ? corner : 0, (int) (middle - .4 * height));
        int right = Math.min(across > 0 ? WIDTH : corner, (int) (middle + .4 * height));
        for (int y = Math.max(0, (int) ground - height - 1); y < Math.min(HEIGHT, ground + 2); y++) {
            for (int x = left; x < right; x++) {
                double u = (x - middle) / height;
                double v = (ground - y) / height;
                double legs = Math.min(limb(u, v, .5, .2 * swing, .04, .045), limb(u, v, .5, -.2 * swing, .04, .045));
                double arms = Math.min(limb(u, v, .78, .15 * swing, .47, .03), limb(u, v, .78, -.15 * swing, .47, .03));
                double coat = Math.min(arms, limb(u, v, .75, 0, .53, .095));
                double head = Math.hypot(u, v - .93) - .07;
                int at = y * WIDTH + x;
                luma[at] = mix(luma[at], .8f * shade, cover(legs));
                luma[at] = mix(luma[at], shade, cover(coat));
                luma[at] = mix(luma[at], .5f * shade + 55, cover(head));
            }
        }
    }

    private float cover(double distance) {
        return unit((float) (.5 - distance * height));
    }

    /** The distance from a rounded rod that hangs from the body's axis, in heights. */
    private static double limb(double u, double v, double top, double endU, double endV, double radius) {
        double drop = endV - top;
        double along = unit((float) ((u * endU + (v - top) * drop) / (endU * endU + drop * drop)));
        return Math.hypot(u - along * endU, v - top - along * drop) - radius;
    }
}
