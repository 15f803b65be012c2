package dev.camwall.simulator.clip;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntConsumer;

/**
 * A flat colour under a band that says which frame this is. The band is the top quarter of the picture: two rows of
 * eight cells, each an eighth of the width and an eighth of the height. The upper row is the frame's number in binary,
 * with the highest bit on the left and white for one. The lower row is its complement.
 */
public record CounterCard(int rgb) implements Subject {
    public static final int LOOP_FRAMES = 250;
    private static final int BITS = 8;
    private static final double MIN_CONTRAST = 0.75;
    /** Where a cell is sampled, along its diagonal. */
    private static final double[] SPOTS = {0.35, 0.5, 0.65};

    /**
     * Returns the number that a picture shows, or -1 when its cells are not clearly two-toned and complementary.
     *
     * @param brightness on any scale, at x and y as fractions of the picture from its top left corner
     */
    public static int read(DoubleBinaryOperator brightness) {
        DoubleSummaryStatistics whites = new DoubleSummaryStatistics();
        DoubleSummaryStatistics blacks = new DoubleSummaryStatistics();
        int number = 0;
        for (int cell = 0; cell < BITS; cell++) {
            boolean one = sample(brightness, cell, 0, 0.5) > sample(brightness, cell, 1, 0.5);
            number = number * 2 + (one ? 1 : 0);
            for (double spot : SPOTS) {
                whites.accept(sample(brightness, cell, one ? 0 : 1, spot));
                blacks.accept(sample(brightness, cell, one ? 1 : 0, spot));
            }
        }
        boolean clear = whites.getMin() - blacks.getMax() > MIN_CONTRAST * (whites.getMax() - blacks.getMin());
        return clear && number < LOOP_FRAMES ? number : -1;
    }

    private static double sample(DoubleBinaryOperator brightness, int cell, int row, double spot) {
        return brightness.applyAsDouble((cell + spot) / BITS, (row + spot) / 8);
    }

    @Override
    public int frames() {
        return LOOP_FRAMES;
    }

    @Override
    public IntConsumer paintInto(Picture picture) {
        for (int y = 0; y < picture.height; y += 2) {
            int colour = y < picture.height / 4 ? 0 : rgb;
            for (int x = 0; x < picture.width; x += 2) {
                picture.setQuad(x, y, colour, colour, colour, colour);
            }
        }
        return frame -> paintBand(picture, frame);
    }

    private static void paintBand(Picture picture, int frame) {
        for (int y = 0; y < picture.height / 4; y++) {
            int bits = y < picture.height / 8 ? frame : ~frame;
            int row = y * picture.width;
            for (int cell = 0; cell < BITS; cell++) {
                byte luma = Picture.lumaOf((bits << cell & 0x80) == 0 ? 0x000000 : 0xffffff);
                Arrays.fill(
                        picture.luma, row + cell * picture.width / BITS, row + (cell + 1) * picture.width / BITS, luma);
            }
        }
    }
}
