package dev.camwall.benchmark.scene;

import java.nio.file.Path;
import java.util.Random;

/** Fresh noise in each frame, as a deviation in levels: a grain, and a third as much in the blotches of high gain. */
record Sensor(double deviation) implements Layer {
    @Override
    public Painter open(Path footageFolder) {
        float[] grain = Texture.blotches(1, 0);
        float[] blotches = Texture.blotches(2, 1);
        float[] noise = new float[2 * PIXELS];
        for (int at = 0; at < noise.length; at++) {
            noise[at] = (float) (deviation * (.95 * grain[at % PIXELS] + .32 * blotches[at % PIXELS]));
        }
        Random random = new Random(3);
        return (luma, seconds) -> {
            // Each band takes its own part of the table, so that the noise never looks like one moving picture.
            for (int band = 0; band < PIXELS; band += 12 * WIDTH) {
                int offset = random.nextInt(PIXELS);
                for (int at = band; at < band + 12 * WIDTH; at++) {
                    luma[at] += noise[at + offset];
                }
            }
        };
    }
}
