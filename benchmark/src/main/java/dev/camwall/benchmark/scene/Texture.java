package dev.camwall.benchmark.scene;

import static dev.camwall.benchmark.scene.Layer.HEIGHT;
import static dev.camwall.benchmark.scene.Layer.PIXELS;
import static dev.camwall.benchmark.scene.Layer.WIDTH;

import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/** Pictures as arrays of floats, row by row. */
final class Texture {
    private Texture() {}

    /** The function is given shares of the width and height. */
    static float[] of(DoubleBinaryOperator value) {
        float[] picture = new float[PIXELS];
        for (int at = 0; at < PIXELS; at++) {
            int row = at / WIDTH;
            picture[at] = (float) value.applyAsDouble(at % WIDTH / (double) WIDTH, row / (double) HEIGHT);
        }
        return picture;
    }

    /** Seeded noise with a deviation of 1, in blotches of about the radius. */
    static float[] blotches(int seed, int radius) {
        Random random = new Random(seed);
        float[] noise = of((x, y) -> random.nextGaussian());
        blur(noise, new float[PIXELS], radius);
        double squares = 0;
        for (float value : noise) {
            squares += value * value;
        }
        float scale = (float) Math.sqrt(PIXELS / squares);
        for (int at = 0; at < PIXELS; at++) {
            noise[at] *= scale;
        }
        return noise;
    }

    /** Two passes of a box each way, with mirrored borders. */
    static void blur(float[] picture, float[] scratch, int radius) {
        for (int pass = 0; pass < 2 && radius > 0; pass++) {
            boxAndTranspose(picture, scratch, WIDTH, HEIGHT, radius);
            boxAndTranspose(scratch, picture, HEIGHT, WIDTH, radius);
        }
    }

    private static void boxAndTranspose(float[] from, float[] to, int width, int height, int radius) {
        float share = 1f / (2 * radius + 1);
        for (int y = 0; y < height; y++) {
            float sum = 0;
            for (int x = -radius; x <= radius; x++) {
                sum += from[y * width + mirror(x, width)];
            }
            for (int x = 0; x < width; x++) {
                to[x * height + y] = sum * share;
                sum += from[y * width + mirror(x + radius + 1, width)] - from[y * width + mirror(x - radius, width)];
            }
        }
    }

    static int mirror(int index, int size) {
        return index < 0 ? -index - 1 : index >= size ? 2 * size - index - 1 : index;
    }

    /** Interpolates between pixels, up to a picture's size outside it. */
    static float sample(float[] picture, float x, float y) {
        int left = (int) (x + WIDTH) - WIDTH;
        int top = (int) (y + HEIGHT) - HEIGHT;
        int upperRow = mirror(top, HEIGHT) * WIDTH;
        int lowerRow = mirror(top + 1, HEIGHT) * WIDTH;
        int first = mirror(left, WIDTH);
        int second = mirror(left + 1, WIDTH);
        return mix(
                mix(picture[upperRow + first], picture[upperRow + second], x - left),
                mix(picture[lowerRow + first], picture[lowerRow + second], x - left),
                y - top);
    }

    static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    /** Holds a value between 0 and 1. */
    static float unit(float value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }
}
