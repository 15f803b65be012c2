package dev.camwall.simulator.card;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntConsumer;

/**
 * A flat colour under a band that says which frame this is. The band is the top quarter of the picture: two rows of
 * nine cells, each a ninth of the width and an eighth of the height. In the upper row, the last eight cells are the
 * frame's number in binary, with the highest bit on the left and white for one. The lower row is the complement.
 *
 * <p>The first cell is a witness: it turns white in the picture that faults spoil, three after a key frame, and stays
 * so until the next key frame. Without it, the digits would repaint themselves and hide the loss within a frame.
 */
public record CounterCard(int rgb) implements Subject {
    public static final int LOOP_FRAMES = 250;
    private static final int CELLS = 9;
    private static final double MIN_CONTRAST = 0.75;
    /** Where a cell is sampled, along its diagonal. */
    private static final double[] SPOTS = {0.35, 0.5, 0.65};

    /**
     * Returns the number that a picture shows, or -1 when its cells are not clearly two-toned, complementary and in agreement.
     *
     * @param brightness on any scale, at x and y as fractions of the picture from its top left corner
     */
    public static int read(DoubleBinaryOperator brightness) {
        DoubleSummaryStatistics whites = new DoubleSummaryStatistics();
        DoubleSummaryStatistics blacks = new DoubleSummaryStatistics();
        int bits = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            boolean one = sample(brightness, cell, 0, 0.5) > sample(brightness, cell, 1, 0.5);
            bits = bits * 2 + (one ? 1 : 0);
            for (double spot : SPOTS) {
                whites.accept(sample(brightness, cell, one ? 0 : 1, spot));
                blacks.accept(sample(brightness, cell, one ? 1 : 0, spot));
            }
        }
        boolean clear = whites.getMin() - blacks.getMax() > MIN_CONTRAST * (whites.getMax() - blacks.getMin());
        int number = bits & 0xff;
        return clear && number < LOOP_FRAMES && bits == bitsOf(number) ? number : -1;
    }

    private static int bitsOf(int frame) {
        return frame % Clip.KEY_INTERVAL_FRAMES < Clip.EARLY_FRAMES ? frame : 0x100 | frame;
    }

    private static double sample(DoubleBinaryOperator brightness, int cell, int row, double spot) {
        return brightness.applyAsDouble((cell + spot) / CELLS, (row + spot) / 8);
    }

    @Override
    public int frames() {
        return LOOP_FRAMES;
    }

    @Override
    public IntConsumer paintInto(YuvPicture picture) {
        for (int y = 0; y < picture.height(); y += 2) {
            int colour = y < picture.height() / 4 ? 0 : rgb;
            for (int x = 0; x < picture.width(); x += 2) {
                picture.setQuad(x, y, colour, colour, colour, colour);
            }
        }
        return frame -> paintBand(picture, frame);
    }

    private static void paintBand(YuvPicture picture, int frame) {
        for (int y = 0; y < picture.height() / 4; y++) {
            int bits = y < picture.height() / 8 ? bitsOf(frame) : ~bitsOf(frame);
            int row = y * picture.width();
            for (int cell = 0; cell < CELLS; cell++) {
                byte luma = YuvPicture.lumaOf((bits << cell & 0x100) == 0 ? 0x000000 : 0xffffff);
                Arrays.fill(
                        picture.luma(),
                        row + cell * picture.width() / CELLS,
                        row + (cell + 1) * picture.width() / CELLS,
                        luma);
            }
        }
    }
}
