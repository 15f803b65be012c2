package dev.camwall.benchmark.scene;

import static dev.camwall.benchmark.scene.Layer.HEIGHT;
import static dev.camwall.benchmark.scene.Layer.PIXELS;
import static dev.camwall.benchmark.scene.Layer.WIDTH;
import static dev.camwall.benchmark.scene.Texture.mix;
import static dev.camwall.benchmark.scene.Texture.sample;
import static dev.camwall.benchmark.scene.Texture.unit;
import static dev.camwall.simulator.prop.Motion.ramp;
import static dev.camwall.simulator.prop.Motion.wave;

import java.util.Random;

/** Rain and wind. Lengths are pixels. */
final class Weather {
    private Weather() {}

    /** The wind's strength, from about a third to 1. */
    static double gust(double seconds) {
        return .65 + .22 * wave(seconds / 11) + .13 * wave(seconds / 4.3);
    }

    /** Leaves in a rectangle with a ragged outline. Each bough sways in its own phase, and most at the top. */
    static Layer hedge(int left, int top, int right, int bottom, double sway) {
        return folder -> {
            float[] leaves = Texture.blotches(left, 1);
            float[] boughs = Texture.blotches(top, 6);
            float[] phases = Texture.blotches(right, 18);
            float[] cover = Texture.of((u, v) -> Math.min(
                    Math.min(u * WIDTH - left, right - u * WIDTH), Math.min(v * HEIGHT - top, bottom - v * HEIGHT)));
            float[] sines = new float[PIXELS];
            float[] cosines = new float[PIXELS];
            for (int at = 0; at < PIXELS; at++) {
                cover[at] = unit((cover[at] - 16 + 5 * boughs[at] + 3 * leaves[at]) / 2);
                leaves[at] = Math.max(20, 78 + 24 * leaves[at] + 17 * boughs[at]);
                sines[at] = (float) Math.sin(phases[at]);
                cosines[at] = (float) Math.cos(phases[at]);
            }
            return (luma, seconds) -> {
                double reach = sway * gust(seconds);
                float first = (float) (reach * (.75 * wave(.55 * seconds) + .25 * wave(1.7 * seconds)));
                float second = (float) (reach * (.75 * wave(.55 * seconds + .25) + .25 * wave(2.3 * seconds)));
                for (int y = Math.max(0, top); y < Math.min(HEIGHT, bottom); y++) {
                    float freedom = 1 - .6f * (y - top) / (bottom - top);
                    for (int x = Math.max(0, left); x < Math.min(WIDTH, right); x++) {
                        int at = y * WIDTH + x;
                        float u = x + freedom * (first * cosines[at] + second * sines[at]);
                        float v = y + .3f * freedom * (second * cosines[at] - first * sines[at]);
                        luma[at] = mix(luma[at], sample(leaves, u, v), sample(cover, u, v));
                    }
                }
            };
        };
    }

    /** So many streaks in each frame, from a time on. One in twelve is near the lens, and so longer and wider. */
    static Layer rain(int streaks, double opacity, double from) {
        return folder -> {
            Random random = new Random(streaks);
            return (luma, seconds) -> {
                double slant = .35 * gust(seconds);
                int count = (int) (streaks * ramp(seconds, from, from + 4) * (.4 + .6 * gust(seconds)));
                for (int streak = 0; streak < count; streak++) {
                    int size = random.nextInt(12) == 0 ? 3 : 1;
                    int length = size * random.nextInt(10, 26);
                    int x = random.nextInt(-20, WIDTH);
                    int y = random.nextInt(-length, HEIGHT);
                    float share = (float) (opacity * random.nextDouble(.4, 1));
                    for (int row = Math.max(0, y); row < Math.min(HEIGHT, y + length); row++) {
                        int start = x + (int) (slant * (row - y));
                        for (int column = Math.max(0, start); column < Math.min(WIDTH, start + size); column++) {
                            luma[row * WIDTH + column] = mix(luma[row * WIDTH + column], 225, share);
                        }
                    }
                }
            };
        };
    }
}
