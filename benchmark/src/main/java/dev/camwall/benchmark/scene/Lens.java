package dev.camwall.benchmark.scene;

import static dev.camwall.benchmark.scene.Layer.HEIGHT;
import static dev.camwall.benchmark.scene.Layer.PIXELS;
import static dev.camwall.benchmark.scene.Layer.WIDTH;
import static dev.camwall.benchmark.scene.Texture.mix;
import static dev.camwall.benchmark.scene.Texture.unit;
import static dev.camwall.simulator.prop.Motion.ramp;
import static dev.camwall.simulator.prop.Motion.wave;

import java.util.function.DoubleFunction;

/** What happens to the camera itself. Lengths are pixels, and times are seconds of the scene. */
final class Lens {
    private record Aim(double zoom, double right, double down, double rollDegrees) {}

    private Lens() {}

    /** A pole in the wind, from a time on. */
    static Layer shake(double reach, double from) {
        return aim(seconds -> {
            double size = reach * Weather.gust(seconds) * ramp(seconds, from, from + 1);
            return new Aim(
                    1.05,
                    size * (.7 * wave(1.3 * seconds) + .3 * wave(3.7 * seconds)),
                    size * (.5 * wave(1.9 * seconds + .3) + .2 * wave(4.3 * seconds)),
                    size * .03 * wave(1.1 * seconds));
        });
    }

    /** Moves a window over the picture. The zoom leaves it room to move in. */
    static Layer turn(double zoom, double right, double down, double rollDegrees, double from, double until) {
        return aim(seconds -> {
            double share = ramp(seconds, from, until);
            return new Aim(zoom, right * (share - .5), down * (share - .5), rollDegrees * share);
        });
    }

    static Layer zoom(double factor) {
        return aim(seconds -> new Aim(factor, 0, 0, 0));
    }

    private static Layer aim(DoubleFunction<Aim> overTime) {
        return folder -> {
            float[] whole = new float[PIXELS];
            return (luma, seconds) -> {
                Aim aim = overTime.apply(seconds);
                float cos = (float) (Math.cos(Math.toRadians(aim.rollDegrees())) / aim.zoom());
                float sin = (float) (Math.sin(Math.toRadians(aim.rollDegrees())) / aim.zoom());
                System.arraycopy(luma, 0, whole, 0, PIXELS);
                for (int y = 0; y < HEIGHT; y++) {
                    float u = (float) (WIDTH / 2f * (1 - cos) - (y - HEIGHT / 2f) * sin + aim.right());
                    float v = (float) (HEIGHT / 2f + (y - HEIGHT / 2f) * cos - WIDTH / 2f * sin + aim.down());
                    for (int x = 0; x < WIDTH; x++) {
                        luma[y * WIDTH + x] = Texture.sample(whole, u + x * cos, v + x * sin);
                    }
                }
            };
        };
    }

    /** The focus goes between two times. The Gaussian's deviation ends at about 0.8 of the radius. */
    static Layer defocus(int radius, double from, double until) {
        return folder -> {
            float[] scratch = new float[PIXELS];
            return (luma, seconds) ->
                    Texture.blur(luma, scratch, (int) Math.round(radius * ramp(seconds, from, until)));
        };
    }

    /** Paint that lands in patches over two seconds, and leaves a little light through. */
    static Layer spray(float shade, double from) {
        return folder -> {
            float[] patches = Texture.blotches((int) shade, 30);
            return (luma, seconds) -> {
                float amount = (float) (8 * ramp(seconds, from, from + 2) - 4);
                for (int at = 0; at < PIXELS && seconds > from; at++) {
                    luma[at] = mix(luma[at], shade + 5 * patches[at], .96f * unit(amount + patches[at]));
                }
            };
        };
    }

    /**
     * Something too near to be sharp, such as a hand or a bag. It slides in from the left over a share of the width, never
     * quite still, and is taken away at the second time.
     */
    static Layer cover(float shade, float folds, double share, double from, double until) {
        return folder -> {
            float[] cloth = Texture.blotches((int) shade, 22);
            return (luma, seconds) -> {
                double reach = ramp(seconds, from, from + .7) - ramp(seconds, until, until + .7);
                int slip = (int) (6 + 3 * wave(seconds / 3) + 2 * wave(seconds * .8));
                for (int y = 0; y < HEIGHT && reach > 0; y++) {
                    float edge = (float) (reach * (share * WIDTH + 80) - 60 + 15 * Math.sin(y / 60.0) + slip);
                    for (int x = 0; x < WIDTH; x++) {
                        float fold = cloth[y * WIDTH + Texture.mirror(x + slip, WIDTH)];
                        luma[y * WIDTH + x] = mix(luma[y * WIDTH + x], shade + folds * fold, unit((edge - x) / 40));
                    }
                }
            };
        };
    }
}
