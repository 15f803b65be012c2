package dev.camwall.renderer.video;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.renderer.scene.Inspection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conversion of ITU-R BT.601, BT.709 and BT.2020 as one matrix. */
final class YuvToRgb {
    private YuvToRgb() {}

    /**
     * Four columns of three, which turn a texture's values and a 1 into R, G and B, or all into the one plane.
     *
     * @param deep the textures hold 10 bits at the top of 16, and not 8
     */
    static float[] matrix(ColorSpace color, boolean deep, Inspection.@Nullable Plane plane) {
        double[][] rows = color.isRgb() ? fromRgb(color.matrix(), plane) : fromYuv(color, deep, plane);
        float[] columns = new float[12];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = (float) rows[i % 3 % rows.length][i / 3];
        }
        return columns;
    }

    private static double[][] fromYuv(ColorSpace color, boolean deep, Inspection.@Nullable Plane plane) {
        // One step of 8 bits, and the largest code, as a texture gives them.
        double step = deep ? 256.0 / 65535 : 1.0 / 255;
        double most = deep ? 1023 * step / 4 : 1;
        if (plane != null) {
            double[] row = new double[4];
            row[
                    List.of(Inspection.Plane.Y, Inspection.Plane.U, Inspection.Plane.V)
                            .indexOf(plane)] = 1 / (255 * step);
            return new double[][] {row};
        }
        double red = color.matrix().red();
        double blue = color.matrix().blue();
        double green = 1 - red - blue;
        double luma = 1 / (color.fullRange() ? most : 219 * step);
        double chroma = 1 / (color.fullRange() ? most : 224 * step);
        double black = color.fullRange() ? 0 : 16 * step;
        double blueFromU = 2 * (1 - blue) * chroma;
        double redFromV = 2 * (1 - red) * chroma;
        double[][] rows = {
            {luma, 0, redFromV, 0},
            {luma, -blueFromU * blue / green, -redFromV * red / green, 0},
            {luma, blueFromU, 0, 0}
        };
        for (double[] row : rows) {
            row[3] = -luma * black - (row[1] + row[2]) * 128 * step;
        }
        return rows;
    }

    private static double[][] fromRgb(ColorSpace.Matrix weights, Inspection.@Nullable Plane plane) {
        if (plane == null) {
            return new double[][] {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};
        }
        double red = weights.red();
        double blue = weights.blue();
        double green = 1 - red - blue;
        return new double[][] {
            switch (plane) {
                case Y -> new double[] {red, green, blue, 0};
                case U -> new double[] {-red / (2 - 2 * blue), -green / (2 - 2 * blue), 0.5, 0.5};
                case V -> new double[] {0.5, -green / (2 - 2 * red), -blue / (2 - 2 * red), 0.5};
            }
        };
    }
}
