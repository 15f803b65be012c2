package dev.camwall.renderer.site.assimp;

import dev.camwall.renderer.site.content.Cloud;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Colours a cloud from slate blue at the bottom to sand at the top, which leaves red and amber to the alarms. */
final class HeightColors {
    private static final double[][] RAMP = {{.2, .27, .42}, {.27, .58, .6}, {.88, .87, .74}};
    private static final int SAMPLES = 1000;
    private static final int Z_OFFSET = 2 * Float.BYTES;

    private HeightColors() {}

    static void paint(Cloud cloud) {
        ByteBuffer points = cloud.points();
        if (cloud.pointCount() == 0) {
            return;
        }
        // The highest and lowest hundredth are left out, lest one stray echo squeeze the rest into one colour.
        double[] heights = IntStream.range(0, SAMPLES)
                .map(sample -> (int) ((long) sample * cloud.pointCount() / SAMPLES))
                .mapToDouble(point -> points.getFloat(point * Cloud.POINT_BYTES + Z_OFFSET))
                .sorted()
                .toArray();
        double low = heights[SAMPLES / 100];
        double span = heights[SAMPLES - 1 - SAMPLES / 100] - low;
        for (int at = 0; at < points.capacity(); at += Cloud.POINT_BYTES) {
            double part = span > 0 ? Math.max(0, Math.min(1, (points.getFloat(at + Z_OFFSET) - low) / span)) : .5;
            int stop = part < .5 ? 0 : 1;
            for (int channel = 0; channel < 3; channel++) {
                double from = RAMP[stop][channel];
                double value = from + (RAMP[stop + 1][channel] - from) * (2 * part - stop);
                points.put(at + Cloud.COLOR_OFFSET + channel, Tint.toByte(value));
            }
        }
    }
}
