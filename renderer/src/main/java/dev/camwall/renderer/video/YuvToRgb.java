package dev.camwall.renderer.video;

import dev.camwall.media.picture.ColorSpace;

/** The conversion of ITU-R BT.601, BT.709 and BT.2020 as one matrix. */
final class YuvToRgb {
    private YuvToRgb() {}

    /** Four columns of three, which turn (Y, U, V, 1) into (R, G, B). All are 8-bit values divided by 255. */
    static float[] matrix(ColorSpace color) {
        double red = color.matrix().red();
        double blue = color.matrix().blue();
        double green = 1 - red - blue;
        double lumaGain = color.fullRange() ? 1 : 255.0 / 219;
        double chromaGain = color.fullRange() ? 1 : 255.0 / 224;
        double black = color.fullRange() ? 0 : 16.0 / 255;
        double blueFromU = 2 * (1 - blue) * chromaGain;
        double redFromV = 2 * (1 - red) * chromaGain;
        double[] fromU = {0, -blueFromU * blue / green, blueFromU};
        double[] fromV = {redFromV, -redFromV * red / green, 0};
        float[] columns = new float[12];
        for (int channel = 0; channel < 3; channel++) {
            columns[channel] = (float) lumaGain;
            columns[3 + channel] = (float) fromU[channel];
            columns[6 + channel] = (float) fromV[channel];
            columns[9 + channel] = (float) (-lumaGain * black - (fromU[channel] + fromV[channel]) * 128 / 255);
        }
        return columns;
    }
}
