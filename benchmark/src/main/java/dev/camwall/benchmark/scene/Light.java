package dev.camwall.benchmark.scene;

import static dev.camwall.benchmark.scene.Layer.BLACK;
import static dev.camwall.benchmark.scene.Layer.HEIGHT;
import static dev.camwall.benchmark.scene.Layer.PIXELS;
import static dev.camwall.benchmark.scene.Layer.WHITE;
import static dev.camwall.benchmark.scene.Layer.WIDTH;
import static dev.camwall.benchmark.scene.Texture.mix;
import static dev.camwall.benchmark.scene.Texture.unit;
import static dev.camwall.simulator.prop.Motion.ramp;

import java.util.function.DoubleUnaryOperator;

/** Changes of light, and the sensor's answer to them. Times are seconds of the scene. */
final class Light {
    private Light() {}

    /** Goes over to what another layer makes of the picture. */
    static Layer change(double from, double until, Layer other) {
        return folder -> {
            Layer.Painter painter = other.open(folder);
            float[] changed = new float[PIXELS];
            return (luma, seconds) -> {
                float share = (float) ramp(seconds, from, until);
                if (share > 0) {
                    System.arraycopy(luma, 0, changed, 0, PIXELS);
                    painter.paint(changed, seconds);
                    for (int at = 0; at < PIXELS; at++) {
                        luma[at] = mix(luma[at], changed[at], share);
                    }
                }
            };
        };
    }

    static Layer gain(DoubleUnaryOperator overTime) {
        return folder -> (luma, seconds) -> {
            float gain = (float) overTime.applyAsDouble(seconds);
            for (int at = 0; at < PIXELS; at++) {
                luma[at] = BLACK + (luma[at] - BLACK) * gain;
            }
        };
    }

    static Layer dim(double gain) {
        return gain(seconds -> gain);
    }

    /** Automatic exposure that is wrong by a factor at an instant, and settles in about two seconds. */
    static Layer exposure(double at, double factor) {
        return gain(seconds -> seconds < at ? 1 : 1 + (factor - 1) * Math.exp((at - seconds) / .7));
    }

    /** A dim place with a lamp, which is on between two times. Its place is in shares of the picture. */
    static Layer lamp(double x, double y, double on, double off) {
        return folder -> {
            float[] lit = Texture.of((u, v) -> .6 + .55 * Math.exp(-5 * ((u - x) * (u - x) + .5 * (v - y) * (v - y))));
            return (luma, seconds) -> {
                float share = (float) (ramp(seconds, on, on + .15) - ramp(seconds, off, off + .15));
                for (int at = 0; at < PIXELS; at++) {
                    luma[at] = BLACK + (luma[at] - BLACK) * mix(.3f, lit[at], share);
                }
            };
        };
    }

    /** Shadows of clouds that drift across, and take a share of the light. */
    static Layer clouds(int seed, double depth, double pixelsPerSecond) {
        return folder -> {
            float[] cloud = Texture.blotches(seed, 60);
            for (int at = 0; at < PIXELS; at++) {
                cloud[at] = (float) (1 - depth * ramp(cloud[at], -.7, .9));
            }
            int[] columns = new int[WIDTH];
            return (luma, seconds) -> {
                for (int x = 0; x < WIDTH; x++) {
                    columns[x] = Texture.mirror((int) (x + seconds * pixelsPerSecond) % (2 * WIDTH), WIDTH);
                }
                for (int row = 0; row < PIXELS; row += WIDTH) {
                    for (int x = 0; x < WIDTH; x++) {
                        luma[row + x] = BLACK + (luma[row + x] - BLACK) * cloud[row + columns[x]];
                    }
                }
            };
        };
    }

    /** The camera's own infrared lamp: bright in the middle, and some dark materials turn pale. */
    static Layer infrared() {
        return folder -> {
            float[] beam =
                    Texture.of((u, v) -> .3 + .85 * Math.exp(-5 * ((u - .5) * (u - .5) + (v - .65) * (v - .65))));
            float[] tones = new float[256];
            for (int level = 0; level < tones.length; level++) {
                tones[level] = (float) (20 + .7 * level + 50 * Math.exp(-Math.pow((level - 70) / 30.0, 2)));
            }
            return (luma, seconds) -> {
                for (int at = 0; at < PIXELS; at++) {
                    luma[at] = BLACK + tones[(int) (255 * unit(luma[at] / 255))] * beam[at];
                }
            };
        };
    }

    /** Fog, which is thickest at the top, where things are far away. */
    static Layer fog(double thickness) {
        return folder -> (luma, seconds) -> {
            for (int y = 0; y < HEIGHT; y++) {
                float share = (float) (thickness * (1 - .5 * y / HEIGHT));
                for (int at = y * WIDTH; at < (y + 1) * WIDTH; at++) {
                    luma[at] = mix(luma[at], 175, share);
                }
            }
        };
    }

    /** A torch in an unsteady hand, shone into the lens. */
    static Layer torch() {
        return folder -> {
            float[] glare =
                    Texture.of((u, v) -> .72 + .6 * Math.exp(-7 * ((u - .55) * (u - .55) + (v - .45) * (v - .45))));
            return (luma, seconds) -> {
                float strength = (float) (1 + .05 * Math.sin(5 * seconds));
                for (int at = 0; at < PIXELS; at++) {
                    luma[at] = mix(luma[at] * .5f, WHITE, unit(glare[at] * strength));
                }
            };
        };
    }
}
