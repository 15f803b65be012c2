package dev.camwall.client.wall.sound;

/** Two falling notes. */
final class Chime {
    static final int RATE = 24_000;
    private static final double[] HERTZ = {988, 784};
    private static final double NOTE_SECONDS = 0.45;

    private Chime() {}

    static short[] samples() {
        int length = (int) (NOTE_SECONDS * RATE);
        short[] samples = new short[HERTZ.length * length];
        for (int i = 0; i < samples.length; i++) {
            double time = (double) (i % length) / RATE;
            double swell = Math.min(1, time / 0.005) * Math.pow(1 - time / NOTE_SECONDS, 2);
            samples[i] = (short) (0.6 * Short.MAX_VALUE * swell * Math.sin(2 * Math.PI * HERTZ[i / length] * time));
        }
        return samples;
    }
}
