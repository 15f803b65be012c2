package dev.camwall.simulator.ptz;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A panorama whose colours tell where a camera looks: red grows to the right, and green grows upwards. So the middle of
 * the picture gets redder as the camera pans right, and greener as it tilts up, and its sides get more alike as it zooms
 * in. Blue only draws a chequer for the eye, which pulses so that the picture is never frozen.
 */
public record PtzCard() implements Subject {
    /** The tokens differ from the names and from the places in the list. */
    public static final PtzSpec PTZ = new PtzSpec(
            new ClipSpec(new PtzCard(), 480, 270),
            List.of(
                    new Preset("preset_10", "Home", Ptz.ZERO),
                    new Preset("preset_20", "Left", new Ptz(-0.5, 0, 0)),
                    new Preset("preset_30", "Upper right", new Ptz(0.5, 0.5, 0.5))));

    private static final int DARKEST = 16;
    private static final int RANGE = 224;
    private static final int SQUARE_PIXELS = 16;
    private static final int SAMPLES_EACH_WAY = 12;
    /** Of the picture. The rest is left to captions and borders. */
    private static final double SAMPLED = 0.7;

    /** Gives 0xRRGGBB, at x and y as fractions of the picture from its top left corner. */
    public interface Colours {
        int at(double x, double y);
    }

    /** Where the camera was when it took a picture: within 0.05 in pan and tilt, and 0.15 in zoom. */
    public static Ptz read(Colours colours) {
        double across = 0;
        double down = 0;
        double slope = 0;
        double spread = 0;
        for (int row = 0; row < SAMPLES_EACH_WAY; row++) {
            for (int column = 0; column < SAMPLES_EACH_WAY; column++) {
                double x = offCentre(column);
                double y = offCentre(row);
                int rgb = colours.at(0.5 + x, 0.5 + y);
                double u = fraction(rgb >> 16 & 255);
                double v = 1 - fraction(rgb >> 8 & 255);
                across += u;
                down += v;
                slope += u * x + v * y;
                spread += x * x + y * y;
            }
        }
        int count = SAMPLES_EACH_WAY * SAMPLES_EACH_WAY;
        double size = slope / spread;
        return new ViewWindow(across / count - size / 2, down / count - size / 2, size).position();
    }

    private static double offCentre(int sample) {
        return SAMPLED * ((sample + 0.5) / SAMPLES_EACH_WAY - 0.5);
    }

    private static double fraction(int level) {
        return (double) (level - DARKEST) / RANGE;
    }

    @Override
    public int frames() {
        return Clip.KEY_INTERVAL_FRAMES;
    }

    @Override
    public IntConsumer paintInto(YuvPicture picture) {
        return frame -> {
            int pulse = 140 + 2 * Math.abs(frame - frames() / 2);
            for (int y = 0; y < picture.height(); y += 2) {
                int green = DARKEST + RANGE - RANGE * (y + 1) / picture.height();
                for (int x = 0; x < picture.width(); x += 2) {
                    int red = DARKEST + RANGE * (x + 1) / picture.width();
                    int blue = (x / SQUARE_PIXELS + y / SQUARE_PIXELS) % 2 == 0 ? 80 : pulse;
                    int rgb = red << 16 | green << 8 | blue;
                    picture.setQuad(x, y, rgb, rgb, rgb, rgb);
                }
            }
        };
    }
}
